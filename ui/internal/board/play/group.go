package play

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter/fight"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

var savesKey = kit.Letter('o')

// targets are all who are selected.
func (b *Board) targets() []combat.ID {
	if len(b.group) > 0 {
		return slices.Clone(b.group)
	}
	return []combat.ID{b.target}
}

func (b *Board) severalSelected() bool { return len(b.group) > 1 }

func (b *Board) isSelected(id combat.ID) bool { return slices.Contains(b.targets(), id) }

// selectGroup selects several, of whom the last is the target of what takes only one.
func (b *Board) selectGroup(ids []combat.ID) {
	if b.group, b.picked = ids, true; len(ids) > 0 {
		b.target = ids[len(ids)-1]
	}
	b.Redisplay()
}

// toggleSelected adds someone to those whom the GM has selected, or takes them out.
func (b *Board) toggleSelected(id combat.ID) {
	var ids []combat.ID
	if b.picked && b.target != combat.Nobody {
		ids = b.targets()
	}
	if i := slices.Index(ids, id); i >= 0 {
		b.selectGroup(slices.Delete(ids, i, i+1))
	} else {
		b.selectGroup(append(ids, id))
	}
}

// selectNextToo adds the next in the order to the selection.
func (b *Board) selectNextToo() {
	ids := b.Listed()
	at := slices.Index(ids, b.target)
	for _, id := range slices.Concat(ids[at+1:], ids[:at+1]) {
		if !b.isSelected(id) && b.Present(id) && b.Fighter(id).Side == b.Fighter(b.target).Side {
			b.selectGroup(append(b.targets(), id))
			return
		}
	}
}

// groupPage takes the place of the target's card while several are selected.
func (b *Board) groupPage(v *form.View) fyne.CanvasObject {
	more := kit.MenuButton("", theme.MoreVerticalIcon(), func() []*fyne.MenuItem { return menuItems(b.groupActions()) })
	title := v.Text(kit.Title("").Sized(19), func() string { return fmt.Sprint(len(b.group), " selected") })
	return kit.Spaced(6,
		kit.Row(kit.Stretch(title), more.Quiet()),
		v.Text(kit.Caption(""), func() string { return b.names(b.group) + ". Escape selects only one again." }),
		kit.Flow(keyButton("Saves", savesKey.String(), b.rollSaves), keyButton("Damage", "D", b.damage),
			keyButton("Heal", "H", b.heal), keyButton("Condition", "C", b.impose)))
}

// groupActions lists what the GM can do to all who are selected.
func (b *Board) groupActions() []action {
	command := func(title string, kind combat.CommandKind, status combat.Status) action {
		return b.commandAction(title, combat.Command{Kind: kind, Targets: b.targets(), Status: status})
	}
	return []action{
		newAction("Roll saves…", "Against one TN, with damage or a condition.", b.rollSaves),
		command("Reveal to the players", combat.Reveal, 0).apart(), command("Hide from the players", combat.Hide, 0),
		command("They flee", combat.Leave, combat.Fled).apart(),
		command("They surrender", combat.Leave, combat.Surrendered),
		command("Remove from the fight", combat.Leave, combat.Removed),
	}
}

// rollSaves has all who are selected roll against one TN.
func (b *Board) rollSaves() {
	test := &combat.Test{Score: combat.ScoreAthletics, TN: guild.Target{TN: b.Fight().Rules.Tiers[0].TN}}
	f := b.newForm(combat.Command{Kind: combat.Save, Test: test, Imposed: &combat.Imposed{},
		Targets: slices.DeleteFunc(b.targets(), func(id combat.ID) bool { return !b.Present(id) })})
	f.asksDiceLater = true
	get, set := bind(f, &test.TN.TN)
	tn, damage := f.Stepper(0, guild.MaxScore, get, set), kit.NewEntry("None, 12 or 3d6", nil)
	condition := func(c guild.Condition) string {
		if c == guild.NoCondition {
			return "No condition"
		}
		return c.Label()
	}
	f.focus = tn.Entry
	f.add(f.several("Who rolls", &f.command.Targets, anyone),
		kit.Grid(4, 110, kit.Field("TN", tn), dropDown(f, "With", combat.AllScores(), combat.Score.Label, &test.Score),
			kit.Field("Damage", damage),
			dropDown(f, "On a failure", combat.SaveConditions(), condition, &f.command.Imposed.Condition)),
		kit.Caption("A success halves the damage. As in any area, damage kills every minion who is caught."))
	f.open("Saves", "Roll", func(c combat.Command) (err error) {
		sum := ""
		if strings.TrimSpace(damage.Text) != "" {
			if c.Amount, sum, err = fight.RollAmount(damage.Text, b.host.Seed()); err != nil {
				return err
			}
		}
		if err = b.try(c); err == nil {
			b.say(sum)
		}
		return err
	})
}
