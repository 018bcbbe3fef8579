package encounter

import (
	"cmp"
	"math"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

// PlaceEveryone gives everyone a new square by role: the party together at an entrance, and the foes a walk away, with
// brutes in front, shooters in cover behind them, leaders at the back, and lurkers out of sight.
func (e *Encounter) PlaceEveryone(r *guild.Ruleset, heroes []hero.Hero) {
	if e.Map == nil {
		return
	}
	for i := range e.Party {
		e.Party[i].At = nil
	}
	all := e.figures(r, heroes)
	for i := range all {
		all[i].placed = false
	}
	e.placeByRole(all)
	e.Place(all)
}

// UseMap replaces the map and places everyone on it. A place that the party must reach is moved to beyond the foes.
func (e *Encounter) UseMap(m *grid.Map, r *guild.Ruleset, heroes []hero.Hero) {
	e.Map, e.Objective.Place = m, nil
	e.PlaceEveryone(r, heroes)
	if m == nil || e.Objective.Goal != combat.ReachPlace {
		return
	}
	if p := newPlacer(m, nil); p != nil {
		far := p.wayInBeyondFoes()
		e.Objective.Place = &Place{From: far, To: far}
	}
}

// post is where in its side's formation a figure belongs. Figures are placed in this order.
type post uint8

const (
	partyFront post = iota
	partyRear
	front
	flank
	shooter
	rear
	lurking
	arriving
)

func (e *Encounter) postOf(f *Figure, leader int) post {
	role := f.Block.Mind.Role
	lurks := func(tag string) bool {
		return slices.Contains([]string{"ambusher", "assassin", "lurker"}, record.Fold(tag))
	}
	switch {
	case f.Hero != nil && f.Block.Melee >= f.Block.Ranged,
		f.Hero == nil && f.Ally && role == guild.Brute && e.GroupOf(e.Objective.Protect) != f.Group:
		return partyFront
	case f.Ally:
		return partyRear
	case f.When.Arrives():
		return arriving
	case f.Hidden || slices.ContainsFunc(e.Groups[f.Group].Creature.Tags, lurks):
		return lurking
	case f.Minions > 0:
		return front
	case role == guild.Boss || role == guild.Support || f.Group == leader:
		return rear
	case role == guild.Sniper || role == guild.Controller:
		return shooter
	case role == guild.Skirmisher:
		return flank
	}
	return front
}

// placeByRole finds squares for the figures that have none, around those that have. The secret come last, or they
// would leave a telling gap in the ranks.
func (e *Encounter) placeByRole(all []Figure) {
	p := newPlacer(e.Map, all)
	if p == nil {
		return
	}
	leader := e.Leader()
	if leader >= 0 && e.Objective.Goal != combat.DefeatLeader &&
		(e.Groups[leader].Count > 1 || !slices.ContainsFunc(all, func(f Figure) bool {
			return f.Group == leader && f.Block.Unique
		})) {
		leader = -1
	}
	var waiting []*Figure
	for i := range all {
		if f := &all[i]; !f.placed {
			f.post = e.postOf(f, leader)
			waiting = append(waiting, f)
		}
	}
	turn := func(f *Figure) int {
		n := int(f.post) - 10*f.Stands().Side
		if !f.Ally {
			n += 100
		}
		if f.secret(nil) {
			n += 1000
		}
		return n
	}
	slices.SortStableFunc(waiting, func(a, b *Figure) int { return cmp.Compare(turn(a), turn(b)) })
	for _, f := range waiting {
		p.place(f)
	}
}

// placer finds squares for the figures of one encounter.
type placer struct {
	*ground
	// arena is where the fight is set, and cells lists it from the nearest to the party.
	arena grid.Region
	cells []grid.Cell
	// party, foes and arrivals are the walks from the middle of each.
	party, foes, arrivals walk

	taken    []grid.Footprint
	occupied grid.Region
	watchers []grid.Footprint
	views    map[grid.Footprint]grid.View
	// cramped rates, for each size of token, how shut in it would be on each square.
	cramped map[int][]int32
}

// The foes' front rank starts this many squares from the party: more than one move, and less than two or three.
const nearestFoes, furthestFoes = 7, 13

// newPlacer picks where the two sides gather, going by any figures that are placed. It is nil if there is no floor.
func newPlacer(m *grid.Map, all []Figure) *placer {
	p := &placer{ground: survey(m), occupied: m.NewRegion(), views: map[grid.Footprint]grid.View{},
		cramped: map[int][]int32{}}
	if len(p.rooms) == 0 {
		return nil
	}
	var heroes, foes []grid.Cell
	for i := range all {
		f := &all[i]
		if f.placed {
			p.take(f)
		}
		switch {
		case !f.placed || !p.isFloor(f.At):
		case f.Hero != nil:
			heroes = append(heroes, f.At)
		case !f.Ally && !f.secret(nil):
			foes = append(foes, f.At)
		}
	}
	p.party = p.walkFrom(p.partyStart(heroes, foes))
	p.arena = m.NewRegion(p.indoors(p.party.order)...)
	if !p.arena.Has(p.party.order[0]) || len(foes) > 0 && !p.arena.Has(foes[0]) {
		p.arena = m.NewRegion(p.party.order...)
	}
	p.cells = slices.DeleteFunc(slices.Clone(p.party.order), func(c grid.Cell) bool { return !p.arena.Has(c) })
	if len(foes) > 0 {
		p.foes = p.walkFrom(least(foes, func(c grid.Cell) float64 { return float64(p.party.to(c)) }))
		p.arena.Add(p.room(p.foes.order[0]).cells...)
	} else {
		p.foes = p.walkFrom(p.across(p.party, p.cells))
	}
	return p
}

func (p *placer) partyStart(heroes, foes []grid.Cell) grid.Cell {
	if len(heroes) > 0 {
		return heroes[0]
	}
	start, marked := p.markedEntrance()
	if len(foes) == 0 {
		if !marked {
			start = p.entrance(p.indoors(p.mainArea()))
		}
		return start
	}
	fromFoes := p.walkFrom(foes[0])
	cells := p.indoors(fromFoes.order)
	if !marked || !fromFoes.reaches(start) {
		start = p.entrance(cells)
	}
	if slices.ContainsFunc(foes, func(c grid.Cell) bool { return c.Distance(start) < nearestFoes/2+1 }) {
		return p.across(fromFoes, cells)
	}
	return start
}

// across is a roomy place among some squares that is a fair walk from one side, for the other to gather at.
func (p *placer) across(from walk, cells []grid.Cell) grid.Cell {
	depth := 0
	for _, c := range cells {
		depth = max(depth, from.to(c))
	}
	// The side itself takes up the first two squares of the walk.
	want := min(max(depth*3/5, nearestFoes+2), furthestFoes+2, max(depth-1, 0))
	middle := grid.Cell{X: p.width / 2, Y: p.height / 2}
	return least(cells, func(c grid.Cell) float64 {
		off := from.to(c) - want
		if off < -4 || off > 8 {
			return math.MaxFloat32
		}
		cost := float64(max(off, -2*off)) - 0.5*float64(p.elbowRoom(c)) + 0.1*beeline(c, middle) -
			0.5*math.Sqrt(float64(min(len(p.room(c).cells), 100)))
		if p.Sight(grid.Footprint{At: from.order[0]}, grid.Footprint{At: c}) == grid.Unseen {
			cost += 2
		}
		return cost + 2*float64(max(nearestFoes-c.Distance(from.order[0]), 0))
	})
}

// wayInBeyondFoes is a door, stairs or a part of the rim that is far from the party, or else a far square.
func (p *placer) wayInBeyondFoes() grid.Cell {
	foes := p.party.to(p.foes.order[0])
	return least(p.cells, func(c grid.Cell) float64 {
		cost := math.Abs(float64(p.party.to(c)-foes-10)) - 0.1*float64(p.elbowRoom(c))
		if p.wayIn(c, p.arena) == 0 || p.party.to(c) < foes {
			cost += 12
		}
		if p.furnished.Has(c) || p.HazardAt(c) >= 0 {
			cost += unfit
		}
		return cost
	})
}

func (p *placer) take(f *Figure) {
	p.taken = append(p.taken, f.Stands())
	p.occupied.Add(grid.Rectangle(f.At, f.Stands().Far(), false)...)
	if f.Hero != nil && len(p.watchers) < 8 {
		p.watchers = append(p.watchers, f.Stands())
	}
}

// unfit is the cost of a square that is taken only when there is no other.
const unfit = 1000

// place tries squares outward from the middle of the figure's side, until they are too far off to be better.
func (p *placer) place(f *Figure) {
	from := p.foes
	switch {
	case f.Ally:
		from = p.party
	case f.post == arriving:
		if p.arrivals.ground == nil {
			p.arrivals = p.walkFrom(p.wayInBeyondFoes())
		}
		from = p.arrivals
	}
	best, lowest := from.order[0], math.Inf(1)
	for _, c := range from.order {
		cost := float64(from.to(c))
		if cost >= lowest {
			break
		}
		if stands := f.Stands().Moved(c); !p.occupied.Meets(stands) && p.Fits(stands) {
			cost += 0.2*beeline(c, from.order[0]) + p.footing(stands) + p.stuck(stands)
			if cost < lowest {
				cost += p.outOfPost(f, stands)
			}
			if cost < lowest {
				best, lowest = c, cost
			}
		}
	}
	if f.At = best; math.IsInf(lowest, 1) {
		f.At, _ = p.Vacancy(f.Stands(), p.taken)
	}
	p.take(f)
}

// footing is the cost of what a token would stand on.
func (p *placer) footing(stands grid.Footprint) (cost float64) {
	for _, c := range grid.Rectangle(stands.At, stands.Far(), false) {
		switch {
		case p.HazardAt(c) >= 0:
			cost += 4 * unfit
		case p.furnished.Has(c) || !p.arena.Has(c) || p.fillsDoorway(c):
			cost += unfit
		case p.At(c).Slow():
			cost += 3
		}
	}
	return cost
}

// stuck is the cost of a place from which a big token cannot get to the party, or can hardly move.
func (p *placer) stuck(stands grid.Footprint) float64 {
	if stands.Side == 1 {
		return 0
	}
	short, known := p.cramped[stands.Side]
	if !known {
		short = make([]int32, len(p.steps))
		for _, region := range p.Regions(stands, grid.UnlockedDoors) {
			nearest := grid.MaxSide
			for _, c := range region {
				nearest = min(nearest, p.party.to(stands.Moved(c).Nearest(p.party.order[0])))
			}
			for _, c := range region {
				short[p.index(c)] = int32(10*min(max(nearest-3, 0), 1) + max(8-len(region), 0))
			}
		}
		p.cramped[stands.Side] = short
	}
	return 10 * float64(short[p.index(stands.At)])
}

// outOfPost is the cost of how ill a place suits a figure's role.
func (p *placer) outOfPost(f *Figure, stands grid.Footprint) (cost float64) {
	steps := float64(p.party.to(stands.Nearest(p.party.order[0])))
	if f.Ally {
		if f.post == partyFront {
			cost = 1.5 * max(1-steps, 0)
		}
		if p.room(stands.At) != p.room(p.party.order[0]) {
			cost += 4
		}
		return cost
	}
	line := float64(p.party.to(p.foes.order[0]))
	behind := func(ranks float64) float64 { return 3*max(line+ranks-steps, 0) + max(steps-line-ranks, 0) }
	// However good a spot is otherwise, nobody starts in the party's midst.
	cost = 20 * max(min(line, nearestFoes)-steps, 0)
	if f.post != lurking && f.post != arriving && p.room(stands.At) != p.room(p.foes.order[0]) {
		cost += 12
	}
	switch f.post {
	case front:
		cost += 2 * math.Abs(steps-line)
	case flank:
		cost += 2*math.Abs(steps-line-1) + 2*float64(max(3-p.foes.to(stands.At), 0))
	case shooter:
		cost += behind(3) + [...]float64{grid.Unseen: 9, grid.Covered: 0, grid.Clear: 4}[p.view(stands)]
		if !p.besideCover(stands) {
			cost += 3
		}
	case rear:
		cost += behind(4)
	}
	if (f.post == lurking || f.When.Wakes()) && p.view(stands) != grid.Unseen {
		cost += 22 + 6*float64(p.view(stands))
	}
	return cost + p.crowding(stands)
}

// crowding keeps foes a square apart where there is room, so that one blast does not catch them all.
func (p *placer) crowding(stands grid.Footprint) float64 {
	if p.occupied.Meets(grid.Footprint{At: stands.At.Add(-1, -1), Side: stands.Side + 2}) {
		return 1.5
	}
	return 0
}

// view is the best that any Hero has of a place.
func (p *placer) view(stands grid.Footprint) grid.View {
	best, known := p.views[stands]
	if !known {
		if len(p.watchers) == 0 {
			best = p.Sight(grid.Footprint{At: p.party.order[0]}, stands)
		}
		for _, w := range p.watchers {
			best = max(best, p.Sight(w, stands))
		}
		p.views[stands] = best
	}
	return best
}

// besideCover reports whether the next square toward the party gives cover.
func (p *placer) besideCover(stands grid.Footprint) bool {
	toward := p.party.order[0]
	return p.GivesCover(grid.Along(stands.Nearest(toward), toward, 1))
}
