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
	Title string
	// Goal says what the odds are of: "to find it".
	Goal string
	// Terms gives the roll as its fields now stand.
	Terms func() (target guild.Target, bonus int)
	// Outcome acts on the d20 and says what came of it. Once it is final, there is no rolling again.
	Outcome func(natural, successes int) (text string, tone kit.Tone, final bool)

	odds *kit.Text
}

// Update shows the odds afresh, after a field has changed.
func (r *rollDialog) Update() {
	target, bonus := r.Terms()
	r.odds.Set(fmt.Sprintf("d20 %s against %s: %s %s", guild.Signed(bonus), target, wording.Percent(guild.Chance(target.TN, bonus)), cmp.Or(r.Goal, "to succeed")))
}

// OpenRoll shows the roll under some fields.
func (d *editor) OpenRoll(r *rollDialog, fields ...fyne.CanvasObject) {
	r.odds = kit.Body("").Sized(17).Bold().Toned(kit.Accent)
	r.Update()
	face, problem, sum, verdict := kit.NewEntry("Leave empty to roll", nil), kit.Problem(), kit.Caption(""), kit.Body("").Bold()
	face.Scratch = true
	var dialog *kit.Dialog
	var button *kit.Button
	roll := func() {
		if button.Disabled() {
			dialog.Close()
			return
		}
		random := dice.NewRand(d.Host.Seed())
		faces, err := dice.ParseFaces(face.Text)
		die := dice.Typed{Faces: faces, Then: &random}
		natural := die.Roll(20)
		if err == nil {
			err = die.Err()
		}
		if problem.SetError(err); err != nil {
			return
		}
		target, bonus := r.Terms()
		face.Set("")
		sum.Set(fmt.Sprintf("%s = %d against %s", guild.Sum{{Label: "on the d20", Value: natural}}.With("bonus", bonus), natural+bonus, target))
		text, tone, final := r.Outcome(natural, d.Rules.Successes(target, natural, bonus))
		verdict.SetToned(text, tone)
		kit.Enable(button, !final)
		r.Update()
	}
	button = kit.NewButton("Roll", kit.DiceIcon, roll).Primary()
	face.OnSubmitted = func(string) { roll() }
	dialog = d.Host.Open(&kit.Dialog{Title: r.Title, Width: 500, Focus: face,
		Content: kit.Column(kit.Column(fields...), r.odds, kit.Field("A d20 from the table", kit.Row(kit.Stretch(face), button), problem), verdict, sum),
		OnKey: func(key *fyne.KeyEvent) bool {
			if kit.IsEnter(key) {
				roll()
			}
			return kit.IsEnter(key)
		}})
}

// rollerField is the field that picks which Hero makes a roll. It starts on the one with the best bonus.
type rollerField struct {
	kit.Composite
	Who   record.ID
	bonus map[record.ID]int
}

// NewRoller lists the living Heroes with their bonuses.
func (d *editor) NewRoller(bonus func(guild.StatBlock) int, changed func()) *rollerField {
	r, heroes := &rollerField{bonus: map[record.ID]int{}}, d.Living()
	for i, id := range heroes {
		if r.bonus[id] = bonus(d.Member(id).Block); i == 0 || r.bonus[id] > r.Bonus() {
			r.Who = id
		}
	}
	label := func(id record.ID) string { return d.Name(id) + " " + guild.Signed(r.bonus[id]) }
	r.Compose(r, kit.Field("Who rolls", kit.NewSelect(heroes, label, r.Who, func(id record.ID) { r.Who = id; changed() })))
	return r
}

// Bonus is the chosen Hero's.
func (r *rollerField) Bonus() int { return r.bonus[r.Who] }

// SkillOf reads one skill, for NewRoller.
func SkillOf(s guild.Skill) func(guild.StatBlock) int {
	return func(b guild.StatBlock) int { return b.Skills[s] }
}

// modifierField is the GM's field in a roll.
func modifierField(value int, changed func(int)) *kit.Stepper {
	const widest = 99
	return kit.NewStepper(value, -widest, widest, changed)
}
