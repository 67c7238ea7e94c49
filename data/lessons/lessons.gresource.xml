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
    <file>14-tree-and-graph.tilefront</file>
    <file>15-iterative-deepening.tilefront</file>
    <file>16-ida-star.tilefront</file>
    <file>17-contours.tilefront</file>
    <file>18-reopening.tilefront</file>
    <file>19-relaxed-problems.tilefront</file>
    <file>20-bidirectional.tilefront</file>
    <file>21-beam.tilefront</file>
  </gresource>
</gresources>
