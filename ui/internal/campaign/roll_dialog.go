package campaign

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/tabledice"
	"guildhall/core/record"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

// rollDialog is a dialog for one Basic Roll, with the app's die or a real one. It stays open to show the result.
type rollDialog struct {
	draft
	title string
	// goal says what the odds are of: "to find it".
	goal string
	// terms gives the roll as its fields now stand.
	terms func() (target guild.Target, bonus int)
	// outcome acts on the d20 and says what came of it. Once it is final, there is no rolling again.
	outcome func(natural, successes int) (text string, tone kit.Tone, final bool)
}

// openRoll shows the roll under some fields.
func (d *editor) openRoll(r *rollDialog, fields ...fyne.CanvasObject) {
	odds := r.Text(kit.Body("").Sized(17).Bold().Toned(kit.Accent), func() string {
		target, bonus := r.terms()
		chance, goal := wording.Percent(guild.Chance(target.TN, bonus)), cmp.Or(r.goal, "to succeed")
		return fmt.Sprintf("d20 %s against %s: %s %s", guild.Signed(bonus), target, chance, goal)
	})
	request := func() tabledice.Request {
		target, bonus := r.terms()
		return tabledice.Check("", "", bonus, target)
	}
	field := d.host.NewRollField(func(text string) (string, error) {
		_, heard, err := request().Read(text, kit.Reading())
		return heard, err
	})
	r.Watch(field.Update)
	card, sum, verdict := kit.Spaced(0), kit.Caption(""), kit.Body("").Bold()
	var dialog *kit.Dialog
	var button *kit.Button
	roll := func() {
		if button.Disabled() {
			dialog.Close()
			return
		}
		faces, _, err := request().Read(field.Entry.Text, kit.Reading())
		if err != nil {
			field.Refuse(err)
			return
		}
		field.Clear()
		natural := cmp.Or(faces[0], new(dice.NewRand(d.host.Seed())).Roll(20))
		target, bonus := r.terms()
		successes := d.rules.Successes(target, natural, bonus)
		kit.Replace(card, kit.RollCard(tabledice.Checked("", natural, bonus, target, successes)))
		total := guild.Sum{{Label: "on the d20", Value: natural}}.With("bonus", bonus)
		sum.Set(fmt.Sprintf("%s = %d against %s", total, total.Total(), target))
		text, tone, final := r.outcome(natural, successes)
		verdict.SetToned(text, tone)
		kit.Enable(button, !final)
		r.Update()
	}
	button = kit.NewButton("Roll", kit.DiceIcon, roll).Primary()
	field.Entry.OnSubmitted = func(string) { roll() }
	dialog = d.host.Open(&kit.Dialog{Title: r.title, Width: 500, Focus: field.Entry,
		Content: kit.Column(kit.Column(fields...), odds,
			kit.Field("Real dice", field), card, verdict, sum),
		Extra: []fyne.CanvasObject{button},
		OnKey: func(key *fyne.KeyEvent) bool {
			if kit.IsEnter(key) {
				roll()
			}
			return kit.IsEnter(key)
		}})
}

// roller is the field that picks which Hero rolls a skill. It starts on the one with the best bonus.
func (d *editor) roller(f *draft, skill guild.Skill) (field fyne.CanvasObject, who *record.ID, bonus func() int) {
	heroes, bonuses, who := d.coming(), map[record.ID]int{}, new(record.ID)
	for i, id := range heroes {
		if bonuses[id] = d.member(id).block.Skills[skill]; i == 0 || bonuses[id] > bonuses[*who] {
			*who = id
		}
	}
	label := func(id record.ID) string { return d.Name(id) + " " + guild.Signed(bonuses[id]) }
	return kit.Field("Who rolls", choice(f, heroes, label, who)), who, func() int { return bonuses[*who] }
}

// rollSkill rolls a skill in the dice tray.
func (d *editor) rollSkill(who guild.StatBlock, skill guild.Skill) {
	d.host.RollCheck(who.Name+": "+skill.String(), guild.Sum{{Label: skill.String(), Value: who.Skills[skill]}})
}
