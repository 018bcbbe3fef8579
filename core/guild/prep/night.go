// Package prep looks over a mission before it is played: the fights still ahead, what they will cost the party from
// scene to scene, and what needs the GM's attention.
package prep

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/tune"
	"guildhall/core/record"
	"guildhall/core/wording"
)

// runsOnMaps is how often a night that has maps is played, since that is done again at every change.
const runsOnMaps = 3000

// Sources is where a mission finds what it links to.
type Sources struct {
	Rules      *guild.Ruleset
	Campaign   *campaign.Campaign
	Encounters record.Shelf[encounter.Encounter]
	Heroes     record.Shelf[hero.Hero]
	Progress   func(*campaign.Mission) (campaign.Progress, error)
}

// Night is what is left to play of a mission. It holds copies, so any goroutine may read it.
type Night struct {
	Mission  campaign.Mission
	Progress campaign.Progress
	// Scenes are those still ahead.
	Scenes []Scene
	// Fights are the scenes' encounters that have foes, in order, for those who are coming.
	Fights []*encounter.Encounter
	Party  forecast.Party

	// stored has each encounter as it is in the library.
	stored map[record.ID]*encounter.Encounter
	// coming has the Heroes who are at the table, whether or not they fight.
	coming []hero.Hero
}

// Scene is one that is still ahead.
type Scene struct {
	campaign.Scene
	// Number counts from the mission's first scene.
	Number int
	// Fight is its place among the Night's Fights, or -1.
	Fight int
}

// Read gathers what is left of a mission. An encounter that is in the trash or has no foes is no fight.
func Read(from Sources, m *campaign.Mission) (n *Night, err error) {
	n = &Night{Mission: m.Copy(), stored: map[record.ID]*encounter.Encounter{}}
	n.Mission.Header, n.Mission.Name = m.Header, m.Name
	if n.Progress, err = from.Progress(m); err != nil {
		return nil, err
	}
	for _, s := range n.Mission.ScenesAhead(n.Progress) {
		n.Scenes = append(n.Scenes, Scene{s, m.SceneIndex(s.Key) + 1, -1})
		if s.Encounter == "" {
			continue
		}
		switch e, err := from.Encounters.Get(s.Encounter); {
		case errors.Is(err, record.ErrNotFound):
		case err != nil:
			return nil, err
		case e.HasFoes():
			n.Scenes[len(n.Scenes)-1].Fight, n.Fights = len(n.Fights), append(n.Fights, new(e.Clone()))
			fallthrough
		default:
			n.stored[e.ID] = &e
		}
	}
	var everyone encounter.Encounter
	party, err := everyone.ReadParty(from.Campaign, from.Heroes)
	if err != nil {
		return nil, err
	}
	for _, h := range everyone.Fighting(party) {
		n.coming = append(n.coming, *h)
	}
	n.Party, err = forecast.ReadParty(from.Rules, from.Campaign, from.Heroes, n.Fights...)
	return n, err
}

// Options has a forecast of the Fights rated as a mission, with the party sleeping where the scenes say.
func (n *Night) Options(opts forecast.Options) forecast.Options {
	opts.Mission, opts.Sleeps = true, Sleeps(n.Mission.ScenesAhead(n.Progress), n.Fights)
	opts.SkipFocused = true
	if slices.ContainsFunc(n.Fights, func(e *encounter.Encounter) bool { return e.Map != nil }) {
		opts.Runs = cmp.Or(opts.Runs, runsOnMaps)
	}
	return opts
}

// Sleeps says where some scenes have the party sleep, among those of their fights that are to be played.
func Sleeps(scenes []campaign.Scene, fights []*encounter.Encounter) (sleeps forecast.Sleeps) {
	next := 0
	for _, s := range scenes {
		if next < len(fights) && s.Encounter == fights[next].ID {
			next++
		}
		if s.Rest == campaign.Sleep && next < len(fights) {
			sleeps = sleeps.WithBefore(next)
		}
	}
	return sleeps
}

// Away names the Heroes of the Fights who are not coming tonight.
func (n *Night) Away() (names []string) {
	for i := range n.Party.Heroes {
		if h := &n.Party.Heroes[i]; n.Party.Campaign.IsAway(h.ID) {
			names = append(names, h.Title())
		}
	}
	return names
}

// Tuning asks for the Fights to be given a difficulty together.
func (n *Night) Tuning(want forecast.Difficulty, from []creature.Creature, opts forecast.Options) tune.NightRequest {
	return tune.NightRequest{Party: n.Party, Fights: n.Fights, Want: want, Compendium: from, Options: n.Options(opts)}
}

// Edits gives the fights of a proposal as they are stored, and as they are to be.
func (n *Night) Edits(p *tune.NightProposal) (from, to []encounter.Encounter) {
	for i := range p.Fights {
		e := &p.Fights[i].Encounter
		from, to = append(from, n.stored[e.ID].Clone()), append(to, e.Clone())
	}
	return from, to
}

// Step is what one scene does to the party.
type Step struct {
	*Scene
	// Result is of the scene's fight, as the party will arrive at it, or nil.
	Result *forecast.EncounterResult
	// The party enters at From, and is at To when any fight is over. Rested is after the rest that ends the scene.
	From, To, Rested forecast.Stock
}

// Summary words a fight as the party will arrive at it.
func (s *Step) Summary() string {
	r, with := s.Result, wording.Percent(s.From.HP)+" of its HP"
	if s.From.Energy > 0 {
		with += " and " + wording.Percent(s.From.Energy) + " of its Energy"
	}
	return fmt.Sprintf("The party arrives with %s, and wins %v. Toll %s, in %.1f rounds.",
		with, r.Win, r.TollText(), r.Rounds)
}

// Patches is the average that the scene uses, in its fight and after.
func (s *Step) Patches() float64 { return s.Rested.PatchesUsed - s.From.PatchesUsed }

// Course follows the party through the scenes, as far as any trial got. The healing after a fight is shown at the rest
// that follows it, or if there is none, at once.
func (n *Night) Course(r *forecast.Result) (steps []Step) {
	now, next := r.Encounters[0].Start, 0
	for i := range n.Scenes {
		s := &n.Scenes[i]
		step := Step{Scene: s, From: now, To: now}
		if s.Fight >= 0 {
			if step.Result, next = &r.Encounters[s.Fight], s.Fight+1; step.Result.Win.Of == 0 {
				break
			}
			step.From, step.To = step.Result.Start, step.Result.Stock
		}
		switch now = step.To; {
		case s.Rest == campaign.Sleep:
			now.HP, now.Energy = 1, 1
		case next < len(n.Fights) && r.Encounters[next].Win.Of > 0 && !n.restsLater(i):
			now = r.Encounters[next].Start
		}
		step.Rested = now
		steps = append(steps, step)
	}
	return steps
}

// restsLater reports whether a later scene has a rest before the next fight.
func (n *Night) restsLater(scene int) bool {
	later := n.Scenes[scene+1:]
	i := slices.IndexFunc(later, func(s Scene) bool { return s.Fight >= 0 || s.Rest != campaign.NoRest })
	return i >= 0 && later[i].Fight < 0
}
