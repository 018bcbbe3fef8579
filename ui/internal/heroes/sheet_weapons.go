package heroes

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// attack is one row that rolls to hit, with a button that rolls its damage.
type attack struct {
	name, facts string
	toHit       guild.Sum
	damage      dice.Expr
}

func attacksOf(weapons []hero.WeaponLine) (attacks []attack) {
	for _, w := range weapons {
		bonus, negative := strings.CutPrefix(w.Bonus.String(), "−")
		sign := "+"
		if negative {
			sign = "−"
		}
		facts := fmt.Sprintf("%s; %s %s %s", weaponFacts(w), w.Rules.Die, sign, bonus)
		attacks = append(attacks, attack{w.Weapon.Title(), wording.Capital(facts), w.ToHit, w.Damage})
		if w.Bolt != nil {
			attacks = append(attacks,
				attack{w.Weapon.Title() + ", at range", w.Bolt.Price, w.Bolt.ToHit, w.Bolt.Damage})
		}
	}
	return attacks
}

func (s *sheetView) weapons(v *form.View) fyne.CanvasObject {
	var attacks []attack
	v.Watch(func() { attacks = attacksOf(s.Sheet.Weapons) })
	row := func(v *form.View, i int) fyne.CanvasObject {
		hit := kit.NewChoice(kit.FlatLook, kit.InsetXY(6, 2, kit.Row(
			kit.Stretch(v.Text(kit.Line("").Bold(), func() string { return attacks[i].name }),
				v.Text(kit.Caption(""), func() string { return attacks[i].facts })),
			v.Text(kit.Word("").Sized(16).Bold(), func() string { return guild.Signed(attacks[i].toHit.Total()) }))),
			func() { s.roll(attacks[i].name, attacks[i].toHit) })
		damage := kit.NewChoice(kit.CardLook,
			kit.InsetXY(6, 5, kit.AtLeast(52, 0, v.Text(kit.Word("").Bold().Aligned(fyne.TextAlignCenter),
				func() string { return attacks[i].damage.String() }))),
			func() { s.Host.RollDice(s.Hero().Title()+": "+attacks[i].name+" damage", attacks[i].damage) })
		return kit.Row(kit.Stretch(hit), damage)
	}
	return ruleToolCard(topic.Weapons, "Weapons",
		objects(kit.Label("To hit"), kit.AtLeast(64, 0, kit.Label("Damage").Aligned(fyne.TextAlignCenter))),
		v.Rows(kit.Spaced(0), func() int { return len(attacks) }, nil, row))
}
