package campaign

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

func (p *missionsPage) checks(s *campaign.Scene) fyne.CanvasObject {
	timeline, party := p.Doc().Timeline(p.selected().Timeline), p.shownHeroes()
	party = slices.DeleteFunc(party, func(m *partyMember) bool { return p.Doc().IsAway(m.ID) })
	var rows []fyne.CanvasObject
	for i, check := range s.Checks {
		target, name := check.In(p.rules, timeline), cmp.Or(check.Name, check.Rolls())
		terms := kit.Row(kit.Stretch(kit.Line(name).Bold(), kit.Caption(check.Notes)))
		if rated := timeline.Rated(check.Rating); rated != 0 {
			sum := fmt.Sprintf("TN %d with %s %s", check.Target.TN, check.Rating, guild.Signed(rated))
			terms.Add(kit.Word(sum).Sized(12).Toned(kit.Muted))
		} else if check.Rating != "" && timeline.Rating(check.Rating) == nil {
			terms.Add(kit.Chip(shortName(check.Rating)+" is not rated here", kit.Warn))
		}
		terms.Add(kit.Chip(check.Rolls()+" "+target.String(), kit.Brass))
		terms.Add(arrange(p, i, name, inScene(p, func(s *campaign.Scene) *[]campaign.Check { return &s.Checks }),
			fyne.NewMenuItem("Edit…", func() { p.editCheck(i, check) })))
		odds := kit.Grid(min(max(len(party), 4), 6), 130)
		for _, member := range party {
			bonus := check.Bonus(member.block)
			chance := guild.Chance(target.TN, bonus)
			label := fmt.Sprintf("%s %s: %s", shortName(member.Title()), guild.Signed(bonus), wording.Percent(chance))
			bar := kit.NewBar("", kit.Accent).SetShare(chance, label, kit.Accent)
			odds.Add(kit.NewChoice(kit.FlatLook, kit.Inset(2, bar),
				func() { p.rollCheck(member.Title()+" rolls "+check.Rolls(), check, target, bonus) }))
		}
		rows = append(rows, kit.Spaced(kit.Tight, terms, odds))
	}
	head := headRow("Checks")
	if len(party) > 0 {
		head = ruleIntroRow(topic.BasicRoll, "Checks", "Each Hero's chance. Pick a Hero to roll.")
		rows = append(rows, p.moreHeroes())
	}
	return listCard(head, "", rows)
}

// addCheck asks for a roll that the scene on show will call for.
func (p *missionsPage) addCheck() {
	p.editCheck(last, campaign.Check{Skill: guild.Observation, Target: guild.Target{TN: p.usualTN()}})
}

func (p *missionsPage) rollCheck(title string, check campaign.Check, target guild.Target, bonus int) {
	roll := &rollDialog{title: title}
	modifier, failures := 0, 0
	roll.terms = func() (guild.Target, int) { return p.rules.Retry(target, failures), bonus + modifier }
	roll.outcome = func(natural, successes int) (string, kit.Tone, bool) {
		flourish := map[int]string{guild.Critical: "A critical! ", guild.Disaster: "A disaster! "}[natural]
		if successes == 0 {
			failures++
			retry := fmt.Sprintf("Failure. Trying again adds %d to the TN.", p.rules.Rolls.RetryStep)
			return flourish + retry, kit.Bad, false
		}
		if target.Complex {
			return flourish + wording.Count(successes, "success", "successes") + ".", kit.Accent, true
		}
		return flourish + "Success.", kit.Accent, true
	}
	p.openRoll(roll, kit.Body(check.Name).Bold(), kit.Caption(check.Notes), kit.Grid(2, 150,
		kit.Field("Modifier", roll.modifier(&modifier)),
		kit.RuleField("Failures so far", topic.Assisting, roll.number(0, 99, &failures))))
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
	tn, ladder := f.number(0, guild.MaxScore, &check.Target.TN), kit.Flow()
	setTN := write(f, &check.Target.TN)
	for _, rung := range p.rules.Rolls.Ladder {
		ladder.Add(kit.Link(fmt.Sprintf("%s %d", rung.Name, rung.TN), func() { setTN(rung.TN) }))
	}
	skill := choice(f, guild.AllSkills(), guild.Skill.String, &check.Skill)
	fields := kit.Column(kit.Field("Name", name), kit.Grid(2, 150, kit.Field("Skill", skill), kit.Field("Stat", stat)),
		kit.Field("TN", kit.Row(tn, f.tick("Complex: count the successes", &check.Target.Complex)), ladder))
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
