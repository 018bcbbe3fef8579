package campaign

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"guildhall/core/guild/campaign"
	"guildhall/core/record"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

// creditsPage is the page of purses, with the table of purchases and the ledger under them.
type creditsPage struct {
	*editor
	// buyer is whose purse is picked.
	buyer  campaign.Buyer
	picked bool
	shop   scroller
	ledger *ledgerPanel
}

// Pick chooses a Hero's purse, or with none, the party's.
func (p *creditsPage) Pick(hero record.ID) { p.buyer, p.picked = campaign.Buyer{Hero: hero}, true }

// Show builds the page.
func (p *creditsPage) Show() fyne.CanvasObject {
	heroes := p.roster()
	if (!p.picked || p.buyer.Hero != "" && !slices.Contains(heroes, p.buyer.Hero)) && len(heroes) > 0 {
		p.Pick(heroes[0])
	} else if len(heroes) == 0 {
		p.buyer = campaign.Buyer{}
	}
	if p.ledger == nil {
		p.ledger = newLedger(p)
	}
	const abreast = 7
	tiles := kit.Grid(max(min(len(heroes)+1, abreast), 5), 120, p.tile(""))
	for _, id := range heroes[:min(len(heroes), abreast-1)] {
		tiles.Add(p.tile(id))
	}
	top := kit.Column(tiles)
	if len(heroes) >= abreast {
		top.Add(kit.Row(kit.Label("Another purse"), kit.NewSelect(heroes[abreast-1:], p.Name, p.buyer.Hero, p.pick)))
	}
	return kit.Border(kit.Spaced(0, kit.AtLeast(0, 6, kit.Column()), kit.InsetXY(kit.Margin, 0, top)), nil, nil, nil,
		container.NewGridWithColumns(2, p.shop.fill(p.wares()), p.ledger.show()))
}

func (p *creditsPage) pick(hero record.ID) {
	p.Pick(hero)
	p.Go(creditsTab)
}

func (p *creditsPage) tile(hero record.ID) fyne.CanvasObject {
	c := p.Doc()
	balance := c.Ledger.Balance(campaign.Buyer{Hero: hero}.Purse())
	amount, remark := kit.Word(wording.Number(balance)).Sized(22).Bold(), "For all to use"
	if hero != "" {
		remark = carried(&c.Campaign, hero)
	}
	if balance < 0 {
		amount.Tone = kit.Bad
	}
	owner := kit.Line(p.Name(hero)).Bold().Toned(kit.Brass)
	lines := kit.Spaced(0, owner, amount, kit.Line(remark).Sized(12).Toned(kit.Muted))
	if m := p.member(hero); m != nil {
		lines = kit.Row(p.portrait(32, m.block), kit.Stretch(lines))
	}
	tile := kit.NewChoice(kit.CardLook, kit.InsetXY(10, 6, lines), func() { p.pick(hero) })
	tile.SetPicked(hero == p.buyer.Hero)
	return tile
}

// carried words a Hero's patches and grenades.
func carried(c *campaign.Campaign, hero record.ID) string {
	var parts []string
	if n := c.Carrying(hero, campaign.Patch); n > 0 {
		parts = append(parts, wording.Count(n, "patch", "patches"))
	}
	if n := c.Carrying(hero, campaign.Grenade); n > 0 {
		parts = append(parts, wording.Count(n, "grenade", "grenades"))
	}
	return cmp.Or(strings.Join(parts, ", "), "No patch or grenade")
}
