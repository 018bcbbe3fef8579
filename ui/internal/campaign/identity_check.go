package campaign

import (
	"fmt"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/ui/internal/kit"
)

func (p *identitiesPage) check(id campaign.Identity) {
	roll, security := &rollDialog{Title: "Security check", Goal: "to expose it"}, p.Doc().Here().Rated(campaign.Security)
	modifier := modifierField(id.CheckBonus(security), func(int) { roll.Update() })
	level := kit.NewStepper(security, -guild.MaxRating, guild.MaxRating, func(n int) {
		modifier.Set(id.CheckBonus(n))
		roll.Update()
	})
	roll.Terms = func() (guild.Target, int) { return guild.Target{TN: p.Rules.Credits.SecurityTN}, modifier.Value() }
	roll.Outcome = func(natural, _ int) (string, kit.Tone, bool) {
		var exposed bool
		p.Attempt("", func(c *campaign.Dossier, _ bool) (news string, err error) {
			exposed, err = c.CheckIdentity(p.Rules, id.Key, natural, modifier.Value())
			return "", err
		})
		switch {
		case !exposed:
			return "The papers hold.", kit.Accent, false
		case id.Cover:
			return "Exposed. The cover is burned, and its crimes stay on it.", kit.Bad, true
		}
		return "Exposed. Whoever checked it sees through it, though a GRIN is not burned.", kit.Bad, true
	}
	p.OpenRoll(roll, kit.Body(identityTitle(id)).Bold(), kit.Caption(fmt.Sprintf("Whoever checks it rolls their security less its level of %d.", id.Level)),
		kit.Grid(2, 150, kit.Field("Security level", level), kit.Field("Modifier", modifier)))
}
