<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tilefront/lessons">
  </gresource>
</gresources>
