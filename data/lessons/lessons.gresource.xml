<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tilefront/lessons">
    <file>01-breadth-first.tilefront</file>
    <file>02-cost-tree.tilefront</file>
    <file>03-depth-first.tilefront</file>
    <file>04-led-astray.tilefront</file>
    <file>05-misplaced.tilefront</file>
    <file>06-against-breadth-first.tilefront</file>
    <file>07-better-heuristics.tilefront</file>
    <file>08-overestimate.tilefront</file>
    <file>09-ties.tilefront</file>
    <file>10-unsolvable.tilefront</file>
    <file>11-fifteen.tilefront</file>
    <file>12-thirty-five-light.tilefront</file>
    <file>13-thirty-five-full.tilefront</file>
  </gresource>
</gresources>
