package creatureform

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// fields makes the inputs of the open creature.
type fields = form.Fields[creature.Creature]

func scoreField[T any](f form.Fields[T], label string, at func(*T) *int) fyne.CanvasObject {
	return kit.Field(label, f.Number(-creature.MaxScore, creature.MaxScore, at))
}

// optionalDice is the format of dice that may be left empty.
var optionalDice = form.Format[dice.Expr]{
	Write: func(e dice.Expr) string {
		if e.IsZero() {
			return ""
		}
		return e.String()
	},
	Read: func(text string) (dice.Expr, error) {
		if strings.TrimSpace(text) == "" {
			return dice.Expr{}, nil
		}
		return creature.ParseDamage(text)
	},
}

func diceField[T any](f form.Fields[T], label string, e *kit.Entry, at func(*T) *dice.Expr) fyne.CanvasObject {
	return kit.Field(label, e, form.Parsed(f, e, optionalDice, at))
}

// rangeField offers the usual ranges, with a word for a range of 0.
func rangeField[T any](f form.Fields[T], nearest string, get func(*T) int, set func(*T, int)) fyne.CanvasObject {
	label := func(feet int) string {
		if feet == 0 {
			return nearest
		}
		return wording.Capital(guild.RangeText(feet))
	}
	ranges := []int{0, 10, 15, 20, 30, 50, 60, 90, 120, 200, guild.LineOfSight}
	return kit.Field("Range", form.ChoiceVia(f, ranges, label, get, set))
}

func isStandard(c *creature.Creature) bool { return c.Detail == creature.Standard }

func removeButton(remove func()) *kit.Button {
	return kit.NewButton("Remove", theme.DeleteIcon(), remove).Quiet()
}

// addButton runs add while the list has room.
func addButton[R any](host *kit.Host, label string, list form.List[R], add func()) fyne.CanvasObject {
	return kit.Row(kit.NewButton(label, theme.ContentAddIcon(), func() {
		if list.Len() < creature.MaxEntries {
			add()
		} else {
			host.Toast(fmt.Sprintf("A creature can have at most %d of these.", creature.MaxEntries))
		}
	}))
}
