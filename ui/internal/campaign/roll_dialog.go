package campaign

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"

	"guildhall/core/dice"
	"guildhall/core/guild"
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
	problem, sum, verdict := kit.Problem(), kit.Caption(""), kit.Body("").Bold()
	face := kit.NewEntry("Leave empty to roll", nil)
	face.Scratch = true
	var dialog *kit.Dialog
	var button *kit.Button
	roll := func() {
		if button.Disabled() {
			dialog.Close()
			return
		}
		random := dice.NewRand(d.host.Seed())
		faces, err := dice.ParseFaces(face.Text)
		die := dice.Typed{Faces: faces, Then: &random}
		natural := die.Roll(20)
		if err == nil {
			err = die.Err()
		}
		if problem.SetError(err); err != nil {
			return
		}
		target, bonus := r.terms()
		face.Set("")
		total := guild.Sum{{Label: "on the d20", Value: natural}}.With("bonus", bonus)
		sum.Set(fmt.Sprintf("%s = %d against %s", total, total.Total(), target))
		text, tone, final := r.outcome(natural, d.rules.Successes(target, natural, bonus))
		verdict.SetToned(text, tone)
		kit.Enable(button, !final)
		r.Update()
	}
	button = kit.NewButton("Roll", kit.DiceIcon, roll).Primary()
	face.OnSubmitted = func(string) { roll() }
	dialog = d.host.Open(&kit.Dialog{Title: r.title, Width: 500, Focus: face,
		Content: kit.Column(kit.Column(fields...), odds,
			kit.Field("A d20 from the table", kit.Row(kit.Stretch(face), button), problem), verdict, sum),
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
