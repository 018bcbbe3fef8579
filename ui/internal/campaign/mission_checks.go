package campaign

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/ui/internal/kit"
)

func (p *missionsPage) checks(s *campaign.Scene) fyne.CanvasObject {
	list := inScene(p, func(s *campaign.Scene) *[]campaign.Check { return &s.Checks })
	return p.checkCard(p.selected(), s, func(i int, name string) fyne.CanvasObject {
		check := s.Checks[i]
		return arrange(p, i, name, list, fyne.NewMenuItem("Edit…", func() { p.editCheck(i, check) }))
	})
}

// addCheck asks for a roll that the scene on show will call for.
func (p *missionsPage) addCheck() {
	p.editCheck(last, campaign.Check{Skill: guild.Observation, Target: guild.Target{TN: p.usualTN()}})
}

func (p *missionsPage) editCheck(i int, check campaign.Check) {
	f := &draft{}
	name := f.text("What is attempted", 1, &check.Name)
	stats := []*guild.Stat{nil}
	for _, s := range guild.AllStats() {
		if stats = append(stats, &s); check.Stat != nil && *check.Stat == s {
			check.Stat = &s
		}
	}
	stat := choice(f, stats, func(s *guild.Stat) string {
		if s == nil {
			return "Its usual stat"
		}
		return s.String()
	}, &check.Stat)
	skill := choice(f, guild.AllSkills(), guild.Skill.String, &check.Skill)
	fields := kit.Column(kit.Field("Name", name), kit.Grid(2, 150, kit.Field("Skill", skill), kit.Field("Stat", stat)),
		p.targetField(f, f.number(0, guild.MaxScore, &check.Target.TN), &check.Target))
	if t := p.Doc().Timeline(p.selected().Timeline); t != nil {
		ratings := []string{""}
		if t.Rating(check.Rating) == nil {
			check.Rating = ""
		}
		for _, r := range t.Ratings {
			if !slices.Contains(ratings, r.Name) {
				ratings = append(ratings, r.Name)
			}
		}
		fields.Add(kit.Field("Moved by the timeline's rating", choice(f, ratings, func(name string) string {
			if name == "" {
				return "None"
			}
			return fmt.Sprintf("%s %s: TN %s", name, guild.Signed(t.Rated(name)),
				guild.Signed(t.Rated(name)*p.rules.Rolls.RatingStep))
		}, &check.Rating)))
	}
	fields.Add(kit.Field("Notes", f.text("What success and failure bring", 2, &check.Notes)))
	p.openSceneForm(&kit.Dialog{Title: "Check", Width: 540, Confirm: "Save", Focus: name, Content: fields},
		func(s *campaign.Scene) { putAt(&s.Checks, i, check) })
}
