package prep

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/tune"
	"guildhall/core/record"
	"guildhall/core/wording"
)

// Note is something that needs the GM's attention. It is put right at its Hero or its Encounter, or else on the
// mission's page: at its Scene, if it has one.
type Note struct {
	Text            string
	Hero, Encounter record.ID
	Scene           campaign.Key
	// Retunes is true if what it takes is to tune the night.
	Retunes bool
}

// Attention lists what can be seen to be amiss without playing a trial. Drifts lists the rest.
func (n *Night) Attention() (notes []Note) {
	if n.Party.Campaign.Completed(n.Mission.ID) {
		return nil
	}
	if len(n.coming) == 0 && len(n.Party.Campaign.Party) > 0 {
		notes = append(notes, Note{Text: "Nobody is coming tonight."})
	}
	for i := range n.coming {
		for _, text := range n.amissWithHero(&n.coming[i]) {
			notes = append(notes, Note{Text: n.coming[i].Title() + " " + text + ".", Hero: n.coming[i].ID})
		}
	}
	for _, s := range n.Scenes {
		switch e := n.stored[s.Encounter]; {
		case s.Encounter == "":
		case e == nil:
			text := fmt.Sprintf("The fight of scene %d has been deleted.", s.Number)
			notes = append(notes, Note{Text: text, Scene: s.Key})
		case s.Fight < 0:
			notes = append(notes, Note{Text: e.Title() + " has no foes yet.", Encounter: e.ID})
		default:
			for _, text := range n.amissWithFight(n.Fights[s.Fight]) {
				if note := (Note{Text: e.Title() + " " + text + ".", Encounter: e.ID}); !slices.Contains(notes, note) {
					notes = append(notes, note)
				}
			}
		}
	}
	if strings.TrimSpace(n.Mission.Briefing) == "" && len(n.Mission.Scenes) > 0 {
		notes = append(notes, Note{Text: "The mission has no briefing for the players."})
	}
	return notes
}

func (n *Night) amissWithHero(h *hero.Hero) (texts []string) {
	if h.Due(n.Party.Rules) {
		texts = append(texts, "has a level-up to finish")
	}
	if slices.ContainsFunc(h.Breaches(n.Party.Rules), func(p hero.Problem) bool { return !p.Allowed }) {
		texts = append(texts, "breaks a rule that you have not allowed")
	}
	// In mid-mission, wounds are no news.
	if n.Progress.Fought == 0 && h.Wounds+h.EnergySpent > 0 {
		texts = append(texts, "starts the mission hurt or tired")
	}
	return texts
}

func (n *Night) amissWithFight(e *encounter.Encounter) (texts []string) {
	if len(e.Fighting(n.Party.Heroes)) == 0 && len(n.coming) > 0 {
		texts = append(texts, "has no Hero who is coming")
	}
	unplaced := 0
	for _, g := range e.Groups {
		if !g.Ally && e.Map != nil {
			unplaced += max(g.Count-len(g.At), 0)
		}
	}
	if unplaced > 0 {
		texts = append(texts, "has "+wording.Count(unplaced, "foe", "foes")+" whom you have not placed on the map")
	}
	if e.Objective.Goal == combat.ReachPlace && e.Destination() == nil {
		texts = append(texts, "has no place for the party to reach")
	}
	return texts
}

// Drifts lists the fights that no longer have the difficulty meant for them. If the whole night has drifted, it says
// only that, since tuning the night puts the fights right too.
func (n *Night) Drifts(ctx context.Context, opts forecast.Options) (notes []Note, err error) {
	check := func(note Note, subject, intended string, opts forecast.Options, fights ...*encounter.Encounter) {
		plan, unplayable := n.Party.Plan(opts, fights...)
		if _, ok := tune.Intended(intended); !ok || err != nil || unplayable != nil { // Attention says why
			return
		}
		var odds forecast.Odds
		if odds, err = tune.Rate(ctx, plan); err == nil && tune.Drift(intended, odds) != 0 {
			note.Text = fmt.Sprintf("%s is meant to be %s, and has drifted to %v.", subject, intended,
				odds.Difficulty())
			notes = append(notes, note)
		}
	}
	// Once play has begun, the odds move with the dice, and that is no drift.
	if n.Progress.Fought > 0 {
		return nil, nil
	}
	if check(Note{Retunes: true}, "The night", n.Mission.Intended, n.Options(opts), n.Fights...); len(notes) > 0 {
		return notes, nil
	}
	for i, e := range n.Fights {
		if !slices.ContainsFunc(n.Fights[:i], func(other *encounter.Encounter) bool { return other.ID == e.ID }) {
			check(Note{Encounter: e.ID}, e.Title(), e.Intended, opts, e)
		}
	}
	return notes, err
}
