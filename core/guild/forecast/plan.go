// Package forecast plays a party against encounters many times over, to say how the fights will go. It only runs
// trials and counts what happens: the rules are the combat engine's, and the choices are those of package tactics.
package forecast

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/encounter/fight"
	"guildhall/core/guild/tactics"
)

// maxEncounters is the most in a chain.
const maxEncounters = 30

// Why there is nothing to forecast.
var (
	ErrNoHeroes = errors.New("no Hero takes part")
	ErrNoFoes   = errors.New("there is nobody to fight")
	errOver     = errors.New("the fight is over")
)

// Plan is a forecast that is ready to play. It shares nothing that changes, so any goroutine may use it.
type Plan struct {
	opts   Options
	fights []*plannedFight
	// running is true of a fight taken up from the board.
	running bool
	// hurt describes each Hero and proxy who is short of HP or Energy.
	hurt []string

	// These cover all the fights. threats names whatever can damage a Hero.
	members  []member
	features []tactics.Feature
	threats  []string
}

// member is a Hero or a proxy, who takes their wounds from one fight to the next.
type member struct {
	name  string
	hero  bool
	block *combat.Block
	// start is how they enter their first fight.
	start *combat.Fighter
}

// plannedFight is one fight of a plan.
type plannedFight struct {
	// engine stays at the start: trials are played on forks of it.
	engine    *combat.Engine
	appraisal *tactics.Appraisal
	// members are all who go on to other fights, and heroes those who are Heroes.
	members, heroes []place
	// features and featureThreats give the plan's index for each feature of the appraisal.
	features, featureThreats []int
	// threats gives the plan's index for each combatant's weapons, by block.
	threats []int
	// firstThreat is a foe's, for the damage that comes before any foe has chosen anything.
	firstThreat int
	// hazards is the threat that harms a Hero who moves. It is 0 where nothing can.
	hazards int
	onMap   bool
	// script words the fight's objective, and who has yet to wake or arrive.
	script []string
}

// place is a member's ID in one fight.
type place struct {
	member int
	id     combat.ID
}

// Plan prepares encounters to be fought one after another without sleep. Each starts as the board would start it.
func (p Party) Plan(opts Options, encounters ...*encounter.Encounter) (*Plan, error) {
	opts, err := opts.filled()
	switch {
	case err != nil:
		return nil, err
	case len(encounters) == 0:
		return nil, ErrNoFoes
	case len(encounters) > maxEncounters:
		return nil, fmt.Errorf("a chain holds at most %d encounters", maxEncounters)
	}
	plan := &Plan{opts: opts}
	for _, e := range encounters {
		if err := plan.addEncounter(p, *e); err != nil {
			if len(encounters) > 1 && len(p.Heroes) > 0 {
				err = fmt.Errorf("%s: %w", e.Title(), err)
			}
			return nil, err
		}
	}
	return plan, nil
}

func (p *Plan) addEncounter(party Party, e encounter.Encounter) error {
	switch {
	case len(e.Fighting(party.Heroes)) == 0:
		return ErrNoHeroes
	case !e.HasFoes():
		return ErrNoFoes
	}
	if p.opts.NoMap {
		e.Map = nil
	}
	setup := fight.Setup(party.Rules, &e, party.Heroes, cmp.Or(party.Campaign, &campaign.Campaign{}))
	for i := range setup.Entrants {
		entrant := &setup.Entrants[i]
		if hurt := describeHurt(entrant); hurt != "" && !slices.Contains(p.hurt, hurt) {
			p.hurt = append(p.hurt, hurt)
		}
		if p.opts.Rested {
			entrant.HP, entrant.Energy, entrant.TempHP = nil, nil, 0
		}
	}
	engine, err := combat.Begin(setup)
	if err == nil {
		p.add(engine)
	}
	return err
}

// describeHurt is empty for one with all their HP and Energy, and otherwise like "Brakka (3 of 12 HP)".
func describeHurt(e *combat.Entrant) string {
	var left []string
	if e.HP != nil && *e.HP < e.Block.MaxHP {
		left = append(left, fmt.Sprintf("%d of %d HP", *e.HP, e.Block.MaxHP))
	}
	if e.Energy != nil && *e.Energy < e.Block.MaxEnergy {
		left = append(left, fmt.Sprintf("%d of %d Energy", max(*e.Energy, 0), e.Block.MaxEnergy))
	}
	if len(left) == 0 {
		return ""
	}
	return fmt.Sprintf("%s (%s)", e.Block.Name, strings.Join(left, ", "))
}

// FromFight prepares to play a fight on from where it stands, with other dice than the board's.
func FromFight(running *combat.Fight, state *combat.State, opts Options) (*Plan, error) {
	opts, err := opts.filled()
	if err != nil {
		return nil, err
	}
	engine, err := combat.Resume(new(*running), state)
	if err != nil {
		return nil, err
	}
	p := &Plan{opts: opts, running: true}
	switch p.add(engine); {
	case state.Phase == combat.Finished:
		return nil, errOver
	case len(p.fights[0].heroes) == 0:
		return nil, ErrNoHeroes
	case engine.Outcome() == combat.Won:
		return nil, ErrNoFoes
	}
	return p, nil
}

// add appends a fight, and finds its members, features and threats among those of the fights before.
func (p *Plan) add(e *combat.Engine) {
	f := &plannedFight{engine: e, appraisal: tactics.Appraise(e, p.opts.tactics()), script: scriptOf(e)}
	f.onMap = e.State().Map != nil && !p.opts.NoMap
	for _, block := range e.Fight().Blocks {
		f.threats = append(f.threats, p.threat(block.Title()))
	}
	if f.onMap && len(e.State().Map.Hazards()) > 0 {
		f.hazards = p.threat("hazardous ground")
	}
	earlier := p.members
	for id := range e.IDs {
		block, fighter, isHero := e.Block(id), e.Fighter(id), e.IsHero(id)
		if fighter.Side == combat.Foes {
			f.firstThreat = f.threats[fighter.Block]
		}
		if fighter.Side != combat.Party || !fighter.Present() || !isHero && block.Proxy == 0 {
			continue
		}
		i := slices.IndexFunc(earlier, func(m member) bool {
			return m.block.Source == block.Source && m.block.Proxy == block.Proxy
		})
		if i < 0 {
			i, p.members = len(p.members), append(p.members, member{e.Name(id), isHero, block, fighter})
		}
		if f.members = append(f.members, place{i, id}); isHero {
			f.heroes = append(f.heroes, place{i, id})
		}
	}
	for _, x := range f.appraisal.Features {
		i := slices.IndexFunc(p.features, func(y tactics.Feature) bool { return x.Who == y.Who && x.What == y.What })
		if i < 0 {
			i, p.features = len(p.features), append(p.features, x)
		}
		f.features, f.featureThreats = append(f.features, i), append(f.featureThreats, p.threat(x.Who+"'s "+x.What))
	}
	p.fights = append(p.fights, f)
}

// withFocus is the same plan with the foes ganging up, or nil if they do so already or it is not wanted.
func (p *Plan) withFocus() *Plan {
	if p.opts.GangUp() || p.opts.SkipFocused {
		return nil
	}
	focused := *p
	focused.opts.Focus, focused.opts.Runs, focused.fights = true, min(p.opts.Runs, DefaultRuns), nil
	for _, f := range p.fights {
		copied := *f
		copied.appraisal = tactics.Appraise(f.engine.Fork(), focused.opts.tactics())
		focused.fights = append(focused.fights, &copied)
	}
	return &focused
}

// OnMap reports whether any of the fights is played on a map.
func (p *Plan) OnMap() bool { return p.mapped() > 0 }

// mapped counts the fights that are played on a map.
func (p *Plan) mapped() (fights int) {
	for _, f := range p.fights {
		fights += count(f.onMap)
	}
	return fights
}

func (p *Plan) threat(name string) int {
	if !slices.Contains(p.threats, name) {
		p.threats = append(p.threats, name)
	}
	return slices.Index(p.threats, name)
}
