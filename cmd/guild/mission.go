package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/generate/battlemap"
	"guildhall/core/guild/generate/draft"
	"guildhall/core/prose"
	"guildhall/core/record"
	"guildhall/storage/library"
)

type missionCmd struct {
	New  missionNewCmd  `cmd:"" help:"Draft a mission for the active party, and save it."`
	Show missionShowCmd `cmd:"" help:"Show a mission's scenes, NPCs and clues."`
	Tune missionTuneCmd `cmd:"" help:"Bring a mission's fights to a difficulty together, and save them."`
}

type missionNewCmd struct {
	Setting    string              `help:"Such as fantasy, western or space (default: any)." placeholder:"S"`
	Difficulty forecast.Difficulty `help:"Of the night, from easy to legendary." default:"standard" placeholder:"D"`
	Fights     int                 `help:"How many of its scenes are fights." default:"3" placeholder:"N"`
	seedFlag
}

func (c missionNewCmd) Run(s *invocation) (err error) {
	settings, request := battlemap.Settings(), draft.Request{Fights: c.Fights, Seed: c.seed()}
	if request.Setting = settings[request.Seed%uint64(len(settings))]; c.Setting != "" {
		if request.Setting, err = battlemap.ParseSetting(c.Setting); err != nil {
			return err
		}
	}
	lib, rules, err := s.open()
	if err != nil {
		return err
	}
	campaigns := library.FullCampaignsOf(lib)
	active, err := campaigns.Active()
	if err != nil {
		return err
	}
	world, err := lib.World(rules, &active)
	if err != nil {
		return err
	}
	d, err := draft.New(world, request)
	if err != nil {
		return err
	}
	if d.StandIns {
		s.warn("%s", draft.StandInsNote)
	}
	night, err := d.Finish(context.Background(), c.Difficulty, library.NewID, nil)
	if err != nil {
		return err
	}
	night.AddTo(rules, &active)
	if err := campaigns.PutWithFights(&active, nil, night.Fights()); err != nil {
		return err
	}
	return reportMission(s, active.Mission(night.Mission.ID))
}

type missionShowCmd struct {
	Name string `arg:"" help:"The mission's name."`
}

func (c missionShowCmd) Run(s *invocation) error {
	m, err := named[campaign.Mission](s, c.Name)
	if err != nil {
		return err
	}
	return reportMission(s, &m)
}

// missionReport has its texts without their Markdown.
type missionReport struct {
	Name     string        `json:"name"`
	Timeline string        `json:"timeline"`
	Briefing string        `json:"briefing"`
	Secrets  string        `json:"secrets"`
	Scenes   []sceneReport `json:"scenes"`
	NPCs     []npcReport   `json:"npcs"`
	Clues    []string      `json:"clues"`
	Pay      int           `json:"pay"`
}

type sceneReport struct {
	Title     string   `json:"title"`
	Text      string   `json:"text"`
	Encounter string   `json:"encounter,omitempty"`
	Chase     string   `json:"chase,omitempty"`
	Checks    []string `json:"checks,omitempty"`
	Treasure  []string `json:"treasure,omitempty"`
	Handouts  []string `json:"handouts,omitempty"`
}

type npcReport struct {
	Name    string `json:"name"`
	Role    string `json:"role"`
	Wants   string `json:"wants"`
	Manner  string `json:"manner"`
	Faction string `json:"faction"`
	Notes   string `json:"notes"`
}

func reportMission(s *invocation, m *campaign.Mission) error {
	c, err := s.lib.CampaignOf(m)
	if err != nil {
		return err
	}
	rules, noRules := s.lib.RulesOf(c.Rules)
	names, err := s.lib.Names(&c)
	if err := cmp.Or(noRules, err); err != nil {
		return err
	}
	plain := func(text string) string { return prose.Plain(text, names) }
	r := missionReport{Name: m.Title(), Briefing: plain(m.Briefing), Secrets: plain(m.Secrets), Pay: m.Pay.Fee,
		Scenes: []sceneReport{}, NPCs: []npcReport{}, Clues: []string{}}
	if t := c.Timeline(m.Timeline); t != nil {
		r.Timeline = t.Title()
	}
	for _, scene := range m.Scenes {
		one := sceneReport{Title: scene.Name(), Text: plain(scene.Text)}
		if e, err := library.ShelfOf[encounter.Encounter](s.lib).Get(scene.Encounter); err == nil {
			one.Encounter = e.Title()
		} else if !errors.Is(err, record.ErrNotFound) {
			return err
		}
		if scene.Chase != nil {
			one.Chase = scene.Chase.Title()
		}
		for _, k := range scene.Checks {
			target := k.In(rules, c.Timeline(m.Timeline))
			check := fmt.Sprintf("%s (%s %s) %s", k.Name, k.Rolls(), target, k.Notes)
			one.Checks = append(one.Checks, strings.TrimSpace(check))
		}
		for _, t := range scene.Treasure {
			one.Treasure = append(one.Treasure, strings.TrimSuffix(t.Title()+": "+t.Notes, ": "))
		}
		for _, h := range scene.Handouts {
			one.Handouts = append(one.Handouts, strings.TrimSuffix(h.Name()+": "+plain(h.Text), ": "))
		}
		r.Scenes = append(r.Scenes, one)
	}
	for _, npc := range c.CastOf(m) {
		r.NPCs = append(r.NPCs, npcReport{npc.Title(), npc.Role, npc.Wants, npc.Manner, npc.Faction, plain(npc.Notes)})
	}
	for _, clue := range m.Clues {
		r.Clues = append(r.Clues, plain(clue.Text))
	}
	return report(s, r, r.String())
}

func (r missionReport) String() string {
	var text strings.Builder
	say := func(label string, lines ...string) {
		for _, line := range lines {
			if line != "" {
				fmt.Fprintf(&text, "%s%s\n", label, line)
			}
		}
	}
	say("", r.Name)
	say("Timeline: ", r.Timeline)
	say("\n", r.Briefing, r.Secrets)
	for i, s := range r.Scenes {
		say(fmt.Sprintf("\n%d. ", i+1), s.Title)
		say("", s.Text)
		say("Fight: ", s.Encounter)
		say("Chase: ", s.Chase)
		say("Check: ", s.Checks...)
		say("Treasure: ", s.Treasure...)
		say("Handout: ", s.Handouts...)
	}
	for _, npc := range r.NPCs {
		say("\n", strings.TrimSuffix(npc.Name+", "+npc.Role, ", "))
		say("Wants: ", npc.Wants)
		say("Manner: ", npc.Manner)
		say("", npc.Notes)
	}
	text.WriteString("\n")
	say("Clue: ", r.Clues...)
	return strings.TrimSpace(text.String())
}
