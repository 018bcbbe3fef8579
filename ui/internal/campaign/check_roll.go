package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/guild/tabledice"
	"guildhall/core/record"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

// checkCard shows each Hero's chance at a scene's checks, and rolls them. menu may be nil.
func (d *editor) checkCard(
	m *campaign.Mission, s *campaign.Scene, menu func(i int, name string) fyne.CanvasObject,
) fyne.CanvasObject {
	timeline, party := d.Doc().Timeline(m.Timeline), d.shownHeroes()
	party = slices.DeleteFunc(party, func(m *partyMember) bool { return m.Dead || d.Doc().IsAway(m.ID) })
	var rows []fyne.CanvasObject
	for i, check := range s.Checks {
		target, name := check.In(d.rules, timeline), cmp.Or(check.Name, check.Rolls())
		terms := kit.Row(kit.Stretch(kit.Line(name).Bold(), kit.Caption(check.Notes)))
		if rated := timeline.Rated(check.Rating); rated != 0 {
			sum := fmt.Sprintf("TN %d with %s %s", check.Target.TN, check.Rating, guild.Signed(rated))
			terms.Add(kit.Word(sum).Sized(12).Toned(kit.Muted))
		} else if check.Rating != "" && timeline.Rating(check.Rating) == nil {
			terms.Add(kit.Chip(shortName(check.Rating)+" is not rated here", kit.Warn))
		}
		if terms.Add(kit.Chip(check.Rolls()+" "+target.String(), kit.Brass)); len(party) > 1 {
			terms.Add(kit.NewButton("Everyone", kit.DiceIcon, func() { d.rollTogether(check, target) }).Quiet())
		}
		if menu != nil {
			terms.Add(menu(i, name))
		}
		odds := kit.Grid(min(max(len(party), 4), 6), 110)
		for _, member := range party {
			bonus := check.Bonus(member.block) + d.Doc().NameDropBonus(d.rules, member.ID, check.Skill)
			chance := guild.Chance(target.TN, bonus)
			label := fmt.Sprintf("%s %s: %s", callName(member, party), guild.Signed(bonus), wording.Percent(chance))
			bar := kit.NewBar("", kit.Accent).SetShare(chance, label, kit.Accent)
			odds.Add(kit.NewChoice(kit.FlatLook, kit.Inset(2, bar), func() { d.rollCheck(member, check, target) }))
		}
		rows = append(rows, kit.Spaced(kit.Tight, terms, odds))
	}
	head := headRow("Checks")
	if len(party) > 0 {
		head = ruleIntroRow(topic.BasicRoll, "Checks", "Each Hero's chance. Pick a Hero to roll.")
		rows = append(rows, d.moreHeroes())
	}
	return listCard(head, "", rows)
}

// callName is a Hero's first name, unless another of the party shares it.
func callName(who *partyMember, party []*partyMember) string {
	first := func(m *partyMember) string { return strings.Fields(m.Title())[0] }
	if slices.ContainsFunc(party, func(m *partyMember) bool { return m != who && first(m) == first(who) }) {
		return shortName(who.Title())
	}
	return shortName(first(who))
}

// rollTogether has everyone at the table roll a check. The Talents that always apply are counted in.
func (d *editor) rollTogether(check campaign.Check, target guild.Target) {
	party, random := d.coming(), dice.NewRand(d.host.Seed())
	bonuses, requests := make([]int, len(party)), make([]tabledice.Request, len(party))
	for i, id := range party {
		bonuses[i] = d.Doc().BonusTogether(d.rules, party[:i], id, d.member(id).block, check, &random)
		requests[i] = tabledice.Check(d.Name(id), check.Rolls(), bonuses[i], target)
	}
	title := cmp.Or(check.Name, check.Rolls())
	d.host.Fail(d.host.AskRollsTogether(title, tabledice.Each(requests...), func(faces []int) error {
		cards := kit.Grid(2, 240)
		d.Edit("", func(c *campaign.FullCampaign) {
			for i, id := range party {
				natural := cmp.Or(faces[i], random.Roll(20))
				successes := d.rules.Successes(target, natural, bonuses[i])
				c.Rolled(campaign.Roll{Hero: id, Check: check, Target: target, Total: natural + bonuses[i],
					Successes: successes})
				cards.Add(kit.RollCard(tabledice.Checked(d.Name(id), natural, bonuses[i], target, successes)))
			}
		})
		d.host.Open(&kit.Dialog{Title: title, Width: 640, Content: kit.Column(cards, kit.Caption(check.Notes))})
		return nil
	}))
}

// rollCheck rolls a Hero's check with whatever is at work for them, and writes each try in the journal.
func (d *editor) rollCheck(who *partyMember, check campaign.Check, target guild.Target) {
	roll := &rollDialog{title: who.Title() + " rolls " + check.Rolls()}
	modifier, failures := 0, 0
	// A Name Drop lasts for the exchange, however many tries that takes.
	nameDrop := d.Doc().NameDropBonus(d.rules, who.ID, check.Skill)
	boosts, boosted, rollBoosts := d.boostFields(&roll.draft, d.Doc().Boosts(d.rules, who.ID, who.block, check))
	roll.terms = func() (guild.Target, int) {
		return d.rules.Retry(target, failures), check.Bonus(who.block) + nameDrop + boosted() + modifier
	}
	tried := false
	roll.outcome = func(natural, successes int) (string, kit.Tone, bool) {
		against, bonus := roll.terms()
		d.Edit("", func(c *campaign.FullCampaign) {
			c.Rolled(campaign.Roll{Hero: who.ID, Check: check, Target: against, Total: natural + bonus,
				Successes: successes, Retry: tried})
		})
		tried = true
		flourish := map[int]string{guild.Critical: "A critical! ", guild.Disaster: "A disaster! "}[natural]
		if successes == 0 {
			failures++
			rollBoosts()
			retry := fmt.Sprintf("Failure. Trying again adds %d to the TN.", d.rules.Rolls.RetryStep)
			return flourish + retry, kit.Bad, false
		}
		if target.Complex {
			return flourish + wording.Count(successes, "success", "successes") + ".", kit.Accent, true
		}
		return flourish + "Success.", kit.Accent, true
	}
	fields := []fyne.CanvasObject{kit.Body(check.Name).Bold(), kit.Caption(check.Notes), kit.Grid(2, 150,
		kit.Field("Modifier", roll.modifier(&modifier)),
		kit.RuleField("Failures so far", topic.Assisting, roll.number(0, 99, &failures)))}
	if nameDrop != 0 {
		boosts = append(boosts, kit.Body("Name Drop adds "+guild.Signed(nameDrop)+".").Toned(kit.Info))
	}
	d.openRoll(roll, append(fields, boosts...)...)
}

// boostFields has a row for each Talent that can add to a roll, with its dice rolled and open to correction.
func (d *editor) boostFields(
	f *draft, boosts []campaign.Boost,
) (rows []fyne.CanvasObject, total func() int, roll func()) {
	counts, rolled := make([]bool, len(boosts)), make([]int, len(boosts))
	roll = func() {
		for i, b := range boosts {
			rolled[i] = b.Dice.Roll(new(dice.NewRand(d.host.Seed()))).Total
		}
	}
	roll()
	for i, b := range boosts {
		label := fmt.Sprintf("%s adds %s", b.Name, b.Dice)
		if counts[i] = b.When == ""; !counts[i] {
			label += " " + b.When
		}
		rows = append(rows, kit.Row(kit.Stretch(f.tick(label, &counts[i])), f.modifier(&rolled[i])))
	}
	return rows, func() (sum int) {
		for i, b := range boosts {
			if counts[i] {
				sum += rolled[i] + b.Flat
			}
		}
		return sum
	}, roll
}

// anyCheck asks for a check that the scene did not foresee, and rolls it. With no Hero, it is the best at the skill.
func (d *editor) anyCheck(id record.ID) {
	party := d.coming()
	if len(party) == 0 {
		d.host.Toast("No Hero is at the table to roll.")
		return
	}
	var options []kit.Option
	for _, skill := range guild.AllSkills() {
		check := campaign.Check{Skill: skill, Target: guild.Target{TN: d.usualTN()}}
		bonus := func(id record.ID) int { return check.Bonus(d.member(id).block) }
		who := cmp.Or(id, slices.MaxFunc(party, func(a, b record.ID) int { return bonus(a) - bonus(b) }))
		item := kit.Item{Title: skill.String(), Detail: d.Name(who) + " " + guild.Signed(bonus(who))}
		options = append(options, kit.Option{Item: item, Pick: func() { d.setUpCheck(who, check) }})
	}
	d.host.Pick("Roll a check", "Which skill?", kit.Matching(options))
}

func (d *editor) setUpCheck(who record.ID, check campaign.Check) {
	f := &draft{}
	label := func(id record.ID) string {
		if id == "" {
			return "Everyone"
		}
		return d.Name(id) + " " + guild.Signed(check.Bonus(d.member(id).block))
	}
	tn := f.number(0, guild.MaxScore, &check.Target.TN)
	dialog := &kit.Dialog{Title: check.Rolls(), Width: 540, Confirm: "Next", Focus: tn.Entry, StaysOpen: true,
		Content: kit.Column(d.targetField(f, tn, &check.Target),
			kit.Field("Who rolls", choice(f, append(d.coming(), ""), label, &who)),
			kit.Field("For the journal", f.text("What is attempted, such as Pick the lock", 1, &check.Name)))}
	dialog.OnConfirm = func() error {
		if dialog.Close(); who == "" {
			d.rollTogether(check, check.Target)
		} else {
			d.rollCheck(d.member(who), check, check.Target)
		}
		return nil
	}
	d.host.Open(dialog)
}

// targetField is a TN, with the ladder of difficulties to pick one from.
func (d *editor) targetField(f *draft, tn *kit.Stepper, target *guild.Target) fyne.CanvasObject {
	ladder := kit.Flow()
	for _, rung := range d.rules.Rolls.Ladder {
		ladder.Add(kit.Link(fmt.Sprintf("%s %d", rung.Name, rung.TN), func() { write(f, &target.TN)(rung.TN) }))
	}
	return kit.Field("TN", kit.Row(tn, f.tick("Complex: count the successes", &target.Complex)), ladder)
}
