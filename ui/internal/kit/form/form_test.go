package form_test

import (
	"slices"
	"strconv"
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/creature"
	"guildhall/storage/library"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
	"guildhall/ui/internal/kit/kittest"
)

type attack = creature.Attack

// attackForm edits the attacks of a new creature, and its HP as text.
func attackForm(t *testing.T) (*kittest.Rig, *kit.Editor[creature.Creature, *creature.Creature]) {
	rig := kittest.New(t)
	var f form.Fields[creature.Creature]
	editor := kit.NewEditor(rig.Host, library.Creatures(rig.Library), func() { f.Update() })
	editor.Open(creature.Creature{Name: "Bear", HP: 9})
	f = form.For(rig.Host, editor.Doc, editor.Edit)
	attacks := form.Part(f, func(c *creature.Creature) *[]attack { return &c.Attacks })
	list := form.NewList(attacks, kit.Column(), kit.Body("None yet"), func(row form.Row[attack]) fyne.CanvasObject {
		times := row.Number(0, 9, func(a *attack) *int { return &a.Times })
		times.Deferred = true
		return kit.Card("", row.Words("Name", 1, func(a *attack) *string { return &a.Name }),
			kit.Field("Times", times), kit.NewButton("Remove", nil, row.Remove))
	})
	hp := form.Input("HP", 1)
	number := form.Format[int]{Write: strconv.Itoa, Read: strconv.Atoi}
	problem := form.Parsed(f, hp, number, func(c *creature.Creature) *int { return &c.HP })
	rig.ShowContent(kit.Column(list.Box, kit.NewButton("Add", nil, func() { list.Add(attack{}) }), hp, problem))
	return rig, editor
}

func names(c *creature.Creature) (names []string) {
	for _, a := range c.Attacks {
		names = append(names, a.Name)
	}
	return names
}

func TestTypingGoesIntoTheRowJustAddedAndUndoesAsOne(t *testing.T) {
	rig, editor := attackForm(t)
	rig.Host.Focus(kittest.Find[*kit.Button](rig.Window)[0])
	rig.Press(fyne.KeyReturn)
	rig.Type("Claw")
	rig.Tap("Add")
	rig.Type("Bite")
	if got := names(editor.Doc()); !slices.Equal(got, []string{"Claw", "Bite"}) {
		t.Fatalf("the attacks are %q", got)
	}
	if editor.Undo(); !slices.Equal(names(editor.Doc()), []string{"Claw", ""}) {
		t.Errorf("one undo left %q", names(editor.Doc()))
	}
}

func TestAHalfTypedNumberDoesNotLandInTheRowThatTakesItsPlace(t *testing.T) {
	rig, editor := attackForm(t)
	rig.Tap("Add")
	rig.Tap("Add")
	rig.Fill("Times", "7")
	editor.Edit("", func(c *creature.Creature) { c.Attacks = c.Attacks[1:] })
	if got := editor.Doc().Attacks; len(got) != 1 || got[0].Times != 0 {
		t.Errorf("the attacks are %+v", got)
	}
}

func TestTextThatCannotBeReadIsExplainedAndChangesNothing(t *testing.T) {
	rig, editor := attackForm(t)
	rig.Fill("HP", "012x")
	rig.Sees("012x", "invalid syntax")
	if editor.Doc().HP != 12 {
		t.Errorf("HP is %d", editor.Doc().HP)
	}
	editor.Undo()
	rig.Lacks("invalid syntax")
	if got := rig.Entry("HP").Text; got != "9" {
		t.Errorf("after undo the field says %q", got)
	}
}
