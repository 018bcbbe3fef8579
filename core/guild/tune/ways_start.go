package tune

import (
	"fmt"
	"math"
	"slices"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/grid"
)

// Foes are moved by so many squares a step. None is put nearer to a Hero than the gap.
const squaresAStep, mostStartSteps, leastGap = 3, 4, 2

// moveStart has the foes start nearer to the party, or farther off. Which of those is harder depends on who shoots,
// so both are tried.
func (s *search) moveStart(v *variant, now *look) (ways []way) {
	if !s.onMap(v) {
		return nil
	}
	lineup := v.Lineup(s.rules, s.Party.Heroes)
	movers := v.foes(func(g *encounter.Group) bool { return !g.Entrance.When.Arrives() })
	walk := walksFromParty(v.Map, lineup)
	for _, sign := range []int{-1, 1} {
		title, most := "Start the foes closer", mostStartSteps
		if sign > 0 {
			title = "Start the foes farther off"
		}
		slog := sign < 0 && s.rounds(now) > longestOffered
		if slog {
			most *= 4
		}
		ways = append(ways, way{title: title, family: "start", doubtful: !slog,
			levers: []lever{toward(now.needs, most, func(v *variant, steps int) {
				v.shift(slices.Clone(lineup), movers, walk, sign*steps*squaresAStep)
			})}})
	}
	return ways
}

// walksFromParty gives the steps from the nearest Hero to each square that can be walked to.
func walksFromParty(m *grid.Map, lineup []encounter.Figure) map[grid.Cell]int {
	steps := map[grid.Cell]int{}
	var queue []grid.Cell
	for _, f := range lineup {
		if f.Hero != nil {
			steps[f.At], queue = 0, append(queue, f.At)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		from := grid.Footprint{At: queue[0], Side: 1}
		for _, to := range grid.Rectangle(from.At.Add(-1, -1), from.At.Add(1, 1), true) {
			if _, seen := steps[to]; !seen && m.StepCost(from, to, grid.LockedDoors) > 0 {
				steps[to], queue = steps[from.At]+1, append(queue, to)
			}
		}
	}
	return steps
}

// shift moves each figure of some groups to the nearest free square that is so many steps farther from the party, or
// as near to that as there is. One who cannot be walked to, such as an archer across a chasm, was put there on purpose.
func (v *variant) shift(lineup []encounter.Figure, groups []int, walk map[grid.Cell]int, by int) {
	moved, cells := make([]int, len(v.Groups)), v.Map.Cells()
	for n := range lineup {
		f := &lineup[n]
		from, reached := walk[f.At]
		if !reached || !slices.Contains(groups, f.Group) {
			continue
		}
		want := max(from+by, min(from, leastGap+f.Stands().Side-1))
		// A detour counts against a square, so that nobody is sent round to another part of the map.
		cost := func(c grid.Cell) float64 {
			return 2*math.Abs(float64(walk[c]-want)) + math.Hypot(float64(c.X-f.At.X), float64(c.Y-f.At.Y))
		}
		best := f.At
		for _, c := range cells {
			steps, ok := walk[c]
			if ok && (steps-from)*by > 0 && steps >= min(want, leastGap) && cost(c) < cost(best) &&
				v.HasRoom(lineup, n, c) && !v.Map.InPlainHazard(f.Stands().Moved(c)) {
				best = c
			}
		}
		f.At, moved[f.Group] = best, max(moved[f.Group], walk[best]-from, from-walk[best])
	}
	v.Place(lineup)
	word := "closer"
	if by > 0 {
		word = "farther off"
	}
	for i, squares := range moved {
		if squares > 0 {
			v.origins[i].moved = fmt.Sprintf("starting up to %d ft %s", 5*squares, word)
		}
	}
}
