package combat

import (
	"slices"
	"strconv"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/grid"
	"guildhall/core/record"
)

// Engine plays one fight. It is for one goroutine, queries included; Fork makes another.
// A method that takes an ID expects one from this fight.
type Engine struct {
	// Quiet has Apply give no events, for the forecast.
	Quiet bool
	// Plain leaves out what creatures do unbidden: their morale, and abilities that take no action.
	Plain bool

	fight     *Fight
	rules     *guild.CombatRules
	blocks    []*preparedBlock
	talents   []*talent
	abilities []*ability
	common    []TalentRef // that everyone has

	s State
	// ableHero and ableFoe are where Outcome last found one of each in State.Fighters, and looks first.
	ableHero, ableFoe int

	// The rest is working space for one command.
	c         Command
	objection Refusal
	dice      diceSource
	before    State
	events    []Event
	terms     Terms
	taken     int
	modifiers []modifier
	// With totalsOnly, a number that cannot be switched off is added to fixed, and not listed among the modifiers.
	totalsOnly bool
	fixed      int
	ids        []ID // see emptyIDs
	aimed      []ID // see aimAbility
	aimedAt    grid.Cell
	cells      []grid.Cell
	obstacles  []grid.Footprint
	finder     grid.Finder
	feet       int              // of the path in cells
	lookouts   []grid.Footprint // see eyes
	earshots   []grid.Earshot   // by ID
	// watched is true within Play, which keeps track of what the players know. trail is where they have seen from.
	watched bool
	trail   []grid.Footprint
}

// Entry is a step of a fight's journal.
type Entry = record.Step[Command, Event, State]

// Apply carries out a command. The events are good until the next command. A Refusal leaves the state as it was.
func (e *Engine) Apply(c Command) ([]Event, error) {
	e.c = c
	return e.ApplyInPlace(&e.c)
}

// ApplyInPlace is Apply without the copy, for the forecast. It fills in what the command leaves to the engine.
func (e *Engine) ApplyInPlace(c *Command) ([]Event, error) {
	if r := e.check(c); r != allowed {
		return nil, r
	}
	if len(c.Dice) == 0 {
		e.perform(c)
		return e.events, nil
	}
	// Only playing the command out shows which die each face belongs to.
	if r := e.performTyped(c); r != allowed {
		e.s.copyFrom(&e.before)
		return nil, r
	}
	return e.events, nil
}

// Play is Apply for a journal: it returns the step, which shares nothing with the engine.
func (e *Engine) Play(c Command) (Entry, error) {
	e.watched, e.trail = true, e.trail[:0]
	events, err := e.Apply(c)
	if e.watched = false; err != nil {
		return Entry{}, err
	}
	e.noteSeen()
	e.explore()
	return Entry{Command: c, Events: cloneEvents(events), State: e.s.Clone()}, nil
}

// Check returns the Refusal that Apply would, short of trying typed dice, and changes nothing.
func (e *Engine) Check(c Command) error {
	e.c = c
	return e.check(&e.c).err()
}

func (e *Engine) check(c *Command) Refusal {
	e.objection = allowed
	if !e.wellFormed(c) {
		return ErrMalformed
	}
	if e.s.Pending.Question != NoQuestion {
		if r := e.asAnswer(c); r != allowed {
			return r
		}
	}
	rule := &commandRules[c.Kind]
	if c.Actor == Nobody && rule.requires&presentActor != 0 {
		c.Actor = e.s.Active
	}
	if r := e.checkRequirements(c, rule.requires); r != allowed {
		return r
	}
	if rule.check != nil {
		if r := rule.check(e, c); r != allowed {
			return r
		}
	}
	if c.Forced {
		return allowed
	}
	return e.objection
}

// object notes something that the rules forbid. The check goes on, so that what is impossible is reported first.
func (e *Engine) object(r Refusal) {
	if e.objection == allowed {
		e.objection = r
	}
}

func (e *Engine) objectIf(forbidden bool, r Refusal) {
	if forbidden {
		e.object(r)
	}
}

func (e *Engine) perform(c *Command) {
	e.events, e.terms, e.taken, e.totalsOnly = e.events[:0], e.terms[:0], 0, e.Quiet
	if e.s.Phase != Fighting && len(e.s.Agenda) == 0 {
		e.s.Exposed = e.s.Exposed[:0] // without turns, each action counts as one
	}
	if e.objection != allowed {
		e.emit(Event{Kind: Overruled, Who: c.Actor, Reason: e.objection})
	}
	was := e.s.Map
	if commandRules[c.Kind].do(e, c); len(e.s.Agenda) > 0 {
		e.runAgenda()
	}
	if e.hasPrompts() {
		e.promptAfter(c, was)
	}
	e.totalsOnly = false
}

// Fight is the document to store. It changes only through Reinforce and Refresh.
func (e *Engine) Fight() *Fight { return e.fight }

// State is the live state, to read. Clone it to keep it.
func (e *Engine) State() *State { return &e.s }

// Load returns to a state of this fight, for undo or another trial. It copies, and reuses its buffers.
func (e *Engine) Load(s *State) {
	if s != &e.s {
		e.s.copyFrom(s)
	}
	if !e.Quiet && s.Round > 0 && !s.Shown {
		e.inferSeen()
	}
}

// Reseed replaces the dice to come.
func (e *Engine) Reseed(r dice.Rand) { e.s.Dice = r }

// Fork returns an engine in the same state that can be played apart, on any goroutine.
func (e *Engine) Fork() *Engine {
	fight := *e.fight
	return &Engine{Quiet: e.Quiet, Plain: e.Plain, fight: &fight, rules: e.rules, s: e.s.Clone(), common: e.common,
		blocks: slices.Clip(e.blocks), talents: slices.Clip(e.talents), abilities: slices.Clip(e.abilities)}
}

// IDs yields everyone who has been in the fight, in the order of joining.
func (e *Engine) IDs(yield func(ID) bool) {
	for i := range e.s.Fighters {
		if !yield(ID(i + 1)) {
			return
		}
	}
}

// emptyIDs is an empty list with room for everyone, so that listing whom a command affects allocates nothing.
// Each call takes back the list that the last one gave out.
func (e *Engine) emptyIDs() []ID {
	e.ids = slices.Grow(e.ids[:0], len(e.s.Fighters))
	return e.ids
}

// Fighter is a combatant's live state, to read.
func (e *Engine) Fighter(id ID) *Fighter { return &e.s.Fighters[id-1] }

// Block is a combatant's frozen stat block, to read.
func (e *Engine) Block(id ID) *Block { return &e.block(id).Block }

// IsHero reports whether a combatant scores criticals and dies by degrees.
func (e *Engine) IsHero(id ID) bool { return e.block(id).hero }

// Name is what to call a combatant: "Brakka", "Goblin 2", "Goblin minions 1".
// The first of a name gets its number when a second joins. It is empty for an ID that is not in the fight.
func (e *Engine) Name(id ID) string {
	if !e.exists(id) {
		return ""
	}
	title, number := e.title(id), e.Fighter(id).Number
	if number == 1 && e.lastNumber(title) == 1 {
		return title
	}
	return title + " " + strconv.Itoa(number)
}

// lastNumber counts those who have left too, so that no number is given twice.
func (e *Engine) lastNumber(title string) int {
	last := 0
	for id := range e.IDs {
		if e.title(id) == title {
			last = max(last, e.Fighter(id).Number)
		}
	}
	return last
}

func (e *Engine) exists(id ID) bool { return id > 0 && int(id) <= len(e.s.Fighters) }

func (e *Engine) existsOrNobody(id ID) bool { return upTo(int(id), len(e.s.Fighters)) }

func (e *Engine) enemies(a, b ID) bool { return e.Fighter(a).Side.Opposes(e.Fighter(b).Side) }
