package battlemap

import (
	"cmp"
	"slices"

	"guildhall/core/dice"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/grid"
)

// site is a map while it is being laid out.
type site struct {
	*grid.Map
	style
	whole rect
	// setting is never Multiverse.
	setting Setting
	random  *dice.Rand
	// taken is the squares that have a prop, or must stay clear of them.
	taken grid.Region
	entry grid.Cell
	// spoiled says why the layout must be drawn again, if it knows.
	spoiled string
}

func newSite(r Request, random *dice.Rand) *site {
	width, height := r.Squares()
	m, _ := grid.New(width, height) // every Size is within the limit
	m.Setting, m.LineOfSight = r.Setting.String(), true
	s := &site{Map: m, whole: rect{0, 0, width, height}, setting: r.Setting, random: random, taken: m.NewRegion()}
	if s.setting == Multiverse {
		s.setting = pick(s, kinds[r.Kind].homes...)
	}
	s.style = styles[s.setting]
	return s
}

func (s *site) spoil(why string) { s.spoiled = cmp.Or(s.spoiled, why) }

// between is a whole number from low to high, or low if there is none.
func (s *site) between(low, high int) int { return low + s.random.Roll(max(high-low+1, 1)) - 1 }

func (s *site) fraction() float64 { return float64(s.random.Roll(1000)-1) / 1000 }

func (s *site) oneIn(n int) bool { return s.random.Roll(n) == 1 }

// scaled is a count that suits the usual size, made to suit this one.
func (s *site) scaled(n int) int {
	const usual = 21 * 18
	return (n*s.whole.area() + usual/2) / usual
}

// bySize picks the number for a small, a usual or a large map.
func (s *site) bySize(small, usual, large int) int {
	return [...]int{small, usual, large}[s.whole.area()/300]
}

func pick[T any](s *site, from ...T) T { return from[s.between(0, len(from)-1)] }

func shuffled[T any](s *site, list []T) []T {
	list = slices.Clone(list)
	for i := range list {
		j := s.between(0, i)
		list[i], list[j] = list[j], list[i]
	}
	return list
}

func where(cells []grid.Cell, keep func(grid.Cell) bool) []grid.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c grid.Cell) bool { return !keep(c) })
}

func (s *site) lay(t grid.Terrain, look grid.Surface, cells []grid.Cell) {
	s.Paint(t, cells...)
	s.SetSurface(look, cells...)
}

func (s *site) isOpen(c grid.Cell) bool { return s.At(c) == grid.Open }

func (s *site) isWall(c grid.Cell) bool { return s.At(c) == grid.Wall }

func (s *site) isFloor(c grid.Cell) bool { return !s.isWall(c) && !s.At(c).Gap() }

// isFree reports whether a prop or a feature may go on a square.
func (s *site) isFree(c grid.Cell) bool { return s.Contains(c) && s.isOpen(c) && !s.taken.Has(c) }

func (s *site) keepClear(r rect) { s.taken.Add(r.cells()...) }

// note adds a numbered note for the GM.
func (s *site) note(at grid.Cell, text string) {
	s.Notes = append(s.Notes, grid.Text{At: at, Text: text})
}

func (s *site) label(at grid.Cell, text string) {
	s.Labels = append(s.Labels, grid.Text{At: at, Text: text})
}

// entrance marks where the party comes in, and leaves it room to stand.
func (s *site) entrance(at grid.Cell, text string) {
	s.entry = at
	s.keepClear(square(at).inset(-1))
	s.Notes = slices.Insert(s.Notes, 0, grid.Text{At: at, Text: encounter.EntranceNote + ". " + text})
}

// hazard lays one that deals some d6s, with a note.
func (s *site) hazard(kind grid.HazardKind, name string, d6s int, text string, cells ...grid.Cell) {
	s.addHazard(grid.Hazard{Kind: kind, Name: name, Damage: dice.D(d6s, 6), Cells: cells}, text)
}

// trap lays a hidden hazard, with a note.
func (s *site) trap(kind grid.HazardKind, name, text string, cells ...grid.Cell) {
	s.addHazard(grid.Hazard{Kind: kind, Name: name, Damage: dice.D(2, 6), Hidden: true, Cells: cells}, text)
}

func (s *site) addHazard(h grid.Hazard, text string) {
	if len(h.Cells) > 0 {
		s.AddHazard(h)
		s.taken.Add(h.Cells...)
		s.note(h.Cells[len(h.Cells)/2], h.Name+", "+h.Damage.String()+" damage. "+text)
	}
}

// patch is up to n free squares that are joined, among some and away from the entrance.
func (s *site) patch(among []grid.Cell, n int) (best []grid.Cell) {
	free := where(among, func(c grid.Cell) bool { return s.isFree(c) && c.Distance(s.entry) > 3 })
	allowed, starts := s.NewRegion(free...), shuffled(s, free)
	for _, start := range starts[:min(len(starts), 6)] {
		cells := []grid.Cell{start}
		for i := 0; i < len(cells); i++ {
			for _, d := range shuffled(s, sides)[:3] {
				c := square(cells[i]).beyond(d, 1).middle()
				if len(cells) < n && allowed.Has(c) && !slices.Contains(cells, c) &&
					s.Barrier(grid.Between(c, cells[i])) == grid.NoBarrier {
					cells = append(cells, c)
				}
			}
		}
		if len(cells) > len(best) {
			best = cells
		}
	}
	return best
}

// roughen makes some patches of difficult ground.
func (s *site) roughen(among []grid.Cell, patches int) {
	for range patches {
		s.Paint(grid.Difficult, s.patch(among, s.between(3, 6))...)
	}
}
