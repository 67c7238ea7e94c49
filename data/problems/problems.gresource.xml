<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tilefront/problems">
    <file>late-goal-test.graph</file>
    <file>maze.grid</file>
    <file>misled-greedy.graph</file>
    <file>open-room.grid</file>
    <file>overestimate.graph</file>
    <file>reopening.graph</file>
    <file>river-crossing.graph</file>
    <file>romania.graph</file>
    <file>terrain.grid</file>
    <file>trap.grid</file>
    <file>wall.grid</file>
    <file>water-jugs.graph</file>
  </gresource>
</gresources>
