package tactics

import (
	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/grid"
)

// ground is a Chooser's working space on a map.
type ground struct {
	survey *grid.Survey
	walks  grid.Walks
	now    *grid.Map
	// token is the chooser's, and flies if it means to.
	token grid.Footprint
	// ranked is its enemies, the one that it most wants to attack first.
	ranked []enemy

	// The choice points to these.
	square grid.Cell
	shape  guild.Area
	path   []grid.Cell
	door   grid.Edge
	doors  []grid.Edge
	aiming combat.Command
	aim    grid.Cell
}

type enemy struct {
	*profile
	id   combat.ID
	at   grid.Footprint
	rank float64
	// seen is false of the invisible, and alert of those who take no turns yet. One who is busy is at grips with
	// somebody else.
	seen, alert, busy bool
}

func (c *Chooser) onMap() bool { return c.field != nil && c.e.State().Map != nil }

func (g *ground) refresh(c *Chooser) {
	if g.survey == nil {
		g.survey = grid.NewSurvey(c.field)
	}
	g.now, g.token = c.e.State().Map, c.e.Footprint(c.id)
	if fly := c.e.FlySpeed(c.id); fly > 0 {
		g.token.Flies = fly >= c.e.Block(c.id).Speed || !g.now.Fits(g.token)
	}
}

// inReach reports whether the chooser could attack someone from where it stands, with a weapon of so many squares.
func (c *Chooser) inReach(id combat.ID, reach int) bool {
	return c.ground.view(c.ground.token, c.e.Footprint(id), reach) != grid.Unseen
}

// view is Unseen for a target who is out of reach.
func (g *ground) view(from, to grid.Footprint, reach int) grid.View {
	switch distance := from.Distance(to); {
	case distance > reach:
		return grid.Unseen
	case reach == 1 && !g.now.Touches(from, to):
		return grid.Unseen
	}
	return g.survey.Sight(g.now, from, to)
}

// toward is the way to within so many squares of another token.
func (c *Chooser) toward(at grid.Footprint, reach int) *grid.Field {
	return c.ground.survey.Field(grid.Goal{Walker: c.ground.token, Near: at, Reach: reach, Wary: c.sensible})
}

// moveRange is what is left of the move action, or of that and a sprint.
func (c *Chooser) moveRange(sprint bool) grid.Range {
	f := c.self
	r := grid.Range{Squares: c.e.Squares(c.e.FeetLeft(c.id, sprint, c.ground.token.Flies)), Wary: c.sensible}
	if len(f.Effects) > 0 && f.Has(guild.Prone) {
		return grid.Range{}
	}
	// Whoever is slowed to a halt has no step either.
	r.FreeStep = c.sensible && !f.Turn.Step && !f.Turn.Halted && f.HP > 0 && c.profile.stride > 0 &&
		(r.Squares > 0 || !f.Has(guild.Slowed))
	return r
}

// narrowed leaves out the walks that end further than so many squares from a goal, counting their own length.
func narrowed(r grid.Range, toward *grid.Field, within int) grid.Range {
	r.Toward, r.Within = toward, within
	return r
}

// stops lists where the chooser can get to.
func (c *Chooser) stops(r grid.Range) []grid.Stop {
	g := &c.ground
	g.walks.Begin(g.survey, g.now, g.token)
	provokes := c.sensible && !c.e.ProvokesNobody(c.id)
	for id := range c.e.IDs {
		f, at := c.e.Fighter(id), c.e.Footprint(id)
		if id == c.id || !f.Present() || at.Distance(g.token) > r.Squares+2 {
			continue
		}
		hostile := f.Able() && f.Side.Opposes(c.self.Side)
		if g.walks.Occupy(at); hostile && !g.token.Flies {
			g.walks.Block(at)
		}
		if hostile && provokes && c.e.Threatens(id) {
			g.walks.Threaten(at)
		}
	}
	for i := range c.e.State().Zones {
		c.markZone(&c.e.State().Zones[i])
	}
	return g.walks.Spread(r)
}

func (c *Chooser) markZone(z *combat.Zone) {
	harms := c.sensible && z.Owner != c.id && (z.Ability == 0 || c.e.Ability(z.Ability).Harms())
	for _, cell := range z.Cells {
		if z.IsWall() {
			c.ground.walks.Block(grid.Footprint{At: cell})
		} else if harms {
			c.ground.walks.Endanger(cell)
		}
	}
}

// walkTo picks the walk to one of the latest stops. It takes the free step first where that is needed, or enough.
func (c *Chooser) walkTo(stop *grid.Stop, sprint bool) bool {
	g := &c.ground
	if stop == nil || stop.At == g.token.At {
		return false
	}
	if stop.Provoked > 0 && c.aid(guild.Escapes, combat.Nobody) {
		return true
	}
	g.path = g.walks.Path(g.path[:0], stop.At)
	choice, feet := c.choose(combat.Move, combat.Nobody), stop.Cost
	choice.At, g.square = &g.square, stop.At
	if first := g.path[0]; g.walks.IsFree(first) {
		if feet++; len(g.path) == 1 || g.walks.Leaves(first) || feet > c.moveRange(sprint).Squares {
			choice.Kind, g.square = combat.Step, first
			return c.likely()
		}
	}
	choice.Cells, choice.Opens, choice.Flying = g.path[:len(g.path)-1], true, g.token.Flies
	choice.Sprint = sprint && feet > c.moveRange(false).Squares
	return c.likely()
}

// maySprint reports whether the attack action is there to be spent on a sprint, or has been.
func (c *Chooser) maySprint() bool {
	t := &c.self.Turn
	return t.Sprint || !t.Attack && c.self.HP > 0
}
