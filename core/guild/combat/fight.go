// Package combat is the one engine that runs a fight of Multiverse Adventurers Guild, for the board and the forecast
// alike. A Fight holds what is frozen, a State what changes, and an Engine applies a Command to give Events.
package combat

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/grid"
	"guildhall/core/record"
)

// MaxFighters is the most combatants in one fight, counting those who have left.
const MaxFighters = 1000

// Kind is the stored name of a Fight.
const Kind record.Kind = "fight"

// Fight is the part of a fight that is stored once: its rules and stat blocks, as they were when they entered it.
type Fight struct {
	record.Header
	Name      string    `json:"name"`
	Encounter record.ID `json:"encounter,omitempty"`
	// Advanced has the Heroes act together on their best initiative roll.
	Advanced bool          `json:"advanced,omitempty"`
	Rules    guild.Ruleset `json:"rules"`
	// Hesitant foes act after the party, whatever their initiative.
	Hesitant bool `json:"hesitant,omitempty"`
	// Blocks only ever grows, so that every earlier step still finds its own.
	Blocks []Block `json:"blocks"`
	// Squads has the Timing of each Squad.
	Squads    []Timing  `json:"squads,omitempty"`
	Objective Objective `json:"objective,omitzero"`
}

// Kind implements record.Document.
func (*Fight) Kind() record.Kind { return Kind }

// Title implements record.Document.
func (f *Fight) Title() string { return cmp.Or(f.Name, "Unnamed fight") }

// Block is a frozen stat block, which any number of combatants can share.
type Block struct {
	guild.StatBlock
	// Source is the Hero or creature that it was taken from.
	Source record.ID `json:"source,omitempty"`
	// Proxy is its key in the campaign, if it is a complex proxy.
	Proxy int `json:"proxy,omitempty"`
	// Owner is the Hero whose proxy it is.
	Owner record.ID `json:"owner,omitempty"`
	// Vehicle is true of the body of a vehicle in a chase.
	Vehicle bool `json:"-"`
	// Minions makes it the base creature of a group.
	Minions bool   `json:"minions,omitempty"`
	Notes   string `json:"notes,omitempty"` // for the GM alone
}

// Title is what those who share the block are called, without a number: "Goblin", "Goblin minions".
func (b *Block) Title() string {
	if b.Minions {
		return strings.TrimSuffix(b.Name, " minion") + " minions"
	}
	return b.Name
}

// Entrant is one or more like combatants about to enter a fight.
type Entrant struct {
	// Block is the base creature's for minions; the engine lowers its Defense.
	Block  guild.StatBlock
	Source record.ID
	Proxy  int       // as in Block
	Owner  record.ID // as in Block
	Notes  string
	Arrival
}

// Arrival is how combatants enter a fight.
type Arrival struct {
	Side  Side `json:"side"`
	Count int  `json:"count,omitempty"` // 0 is one
	// Minions above 0 makes each a group with so many heads.
	Minions int  `json:"minions,omitempty"`
	Hidden  bool `json:"hidden,omitempty"`
	// Squad, unless 0, has them wait as its Timing says.
	Squad Squad `json:"squad,omitempty"`
	// HP and Energy are full when nil.
	HP       *int `json:"hp,omitempty"`
	Energy   *int `json:"energy,omitempty"`
	TempHP   int  `json:"temp_hp,omitempty"`
	Patches  int  `json:"patches,omitempty"`
	Grenades int  `json:"grenades,omitempty"`
	// At has a square for each. Those without one, or whose own is taken, get the nearest that is free.
	At []grid.Cell `json:"at,omitempty"`
	// Carried are Talents still at work from a fight just before, which this one renews for no Energy.
	Carried []Carried `json:"carried,omitempty"`
	// Escorts enter in the same step, beside the last to arrive. Reinforce fills them in.
	Escorts []Escort `json:"escorts,omitempty"`
}

// Escort is one who comes with an arrival, as a complex proxy does with its Hero.
type Escort struct {
	Block int  `json:"block"`
	HP    *int `json:"hp,omitempty"`
}

// Carried is a Talent that outlasts a fight.
type Carried struct {
	Talent guild.TalentID `json:"talent"`
	Force  int            `json:"force"`
}

// Setup is what a fight starts from.
type Setup struct {
	Name      string
	Encounter record.ID
	Rules     *guild.Ruleset
	Advanced  bool
	Hesitant  bool
	Map       *grid.Map
	Seed      uint64
	// Entrants get their IDs in this order, from 1.
	Entrants  []Entrant
	Squads    []Timing
	Objective Objective
}

// Begin freezes a setup into a fight that is Preparing. The Start command rolls initiative.
func Begin(setup Setup) (*Engine, error) {
	fight := &Fight{Name: setup.Name, Encounter: setup.Encounter, Advanced: setup.Advanced, Rules: *setup.Rules,
		Squads: setup.Squads, Objective: setup.Objective, Hesitant: setup.Hesitant}
	// Stat blocks carry their own Talents.
	fight.Rules.Talents.Catalogue = slices.DeleteFunc(slices.Clone(fight.Rules.Talents.Catalogue),
		func(t guild.Talent) bool { return !t.Everyone })
	e, err := Resume(fight, &State{Map: setup.Map.Clone(), Dice: dice.NewRand(setup.Seed)})
	if err != nil {
		return nil, err
	}
	// Every block comes first, since one may carry a Talent that another gave it.
	var joins []Command
	for _, entrant := range setup.Entrants {
		joins = append(joins, e.Reinforce(entrant))
	}
	for i, join := range joins {
		if _, err := e.Apply(join); err != nil {
			return nil, fmt.Errorf("%s cannot enter the fight: %w", setup.Entrants[i].Block.Name, err)
		}
	}
	e.noteSeen()
	return e, nil
}

// Resume takes up a stored fight at one of its states. It runs no rules.
func Resume(fight *Fight, s *State) (*Engine, error) {
	r := &fight.Rules.Combat
	if min(r.Square, r.RoundSeconds, r.MinionGroup, r.Dying.Die, r.Areas.ScatterStep) < 1 {
		return nil, errors.New("the rules of combat cannot be played: " +
			"a square, round, minion group, dying die or scatter step is below 1")
	}
	e := newEngine(fight)
	if !e.ownsState(s) {
		return nil, errors.New("the saved turn does not belong to this fight")
	}
	e.Load(s)
	return e, nil
}

func newEngine(fight *Fight) *Engine {
	e := &Engine{fight: fight, rules: &fight.Rules.Combat}
	e.prepareCommonTalents()
	for _, b := range fight.Blocks {
		e.prepareBlock(b)
	}
	return e
}

// Reinforce returns the command that brings an entrant in, with any escorts. It may add blocks to the Fight,
// so save the Fight together with that command's step.
func (e *Engine) Reinforce(entrant Entrant, escorts ...Entrant) Command {
	c := Command{Kind: Join, Index: e.addBlock(entrant.block()), Arrival: &entrant.Arrival}
	for i := range escorts {
		c.Arrival.Escorts = append(c.Arrival.Escorts, Escort{e.addBlock(escorts[i].block()), escorts[i].HP})
	}
	return c
}

func (n *Entrant) block() Block {
	return Block{StatBlock: n.Block, Source: n.Source, Proxy: n.Proxy, Owner: n.Owner, Minions: n.Minions > 0,
		Notes: n.Notes}
}

// Refresh returns the command that gives a combatant a newer stat block. As with Reinforce, save the Fight with it.
func (e *Engine) Refresh(id ID, stats guild.StatBlock) Command {
	block := e.fight.Blocks[e.Fighter(id).Block]
	block.StatBlock = stats
	return Command{Kind: ReplaceBlock, Target: id, Index: e.addBlock(block)}
}

// findBlock is -1 for a block that has not been prepared.
func (e *Engine) findBlock(b Block) int {
	same := func(have Block) bool { return have.Name == b.Name && sameJSON(have, b) }
	return slices.IndexFunc(e.fight.Blocks[:len(e.blocks)], same)
}

// addBlock adds those whom a block summons before it, so that the Fight need not change when they come.
func (e *Engine) addBlock(b Block) int {
	if i := e.findBlock(b); i >= 0 {
		return i
	}
	for _, a := range b.Abilities {
		if a.Summons != nil {
			e.addBlock(summonedBlock(a.Summons))
		}
	}
	b.Attacks, b.Routine = slices.Clone(b.Attacks), slices.Clone(b.Routine)
	b.Talents, b.Abilities = slices.Clone(b.Talents), slices.Clone(b.Abilities)
	e.fight.Blocks = append(slices.Clip(e.fight.Blocks), b)
	e.prepareBlock(b)
	return len(e.blocks) - 1
}

// sameJSON compares blocks as stored, so that one read back from the library still matches its creature.
func sameJSON(a, b Block) bool {
	x, errA := json.Marshal(a)
	y, errB := json.Marshal(b)
	return errA == nil && errB == nil && bytes.Equal(x, y)
}
