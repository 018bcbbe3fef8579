package campaign

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/prose"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// purchase pays for an order, as the two stand when it is made.
func (d *editor) purchase(buyer *campaign.Buyer, order *campaign.Order) ruledChange {
	return func(c *campaign.FullCampaign, allow bool) (string, error) {
		buyer.Allow = allow
		cost := campaign.CreditsText(order.Cost(d.rules))
		return fmt.Sprintf("%s: %s for %s.", d.Name(buyer.Hero), order.Item, cost), c.Purchase(d.rules, *buyer, *order)
	}
}

// openPurchase asks who pays for an order, and whatever else it must know.
func (d *editor) openPurchase(buyer campaign.Buyer, order campaign.Order) {
	item := order.Item
	order.Security, buyer.PartyPays = d.Doc().Here().Rated(campaign.Security), buyer.Purse() == campaign.PartyPurse
	f, dialog := &draft{}, &kit.Dialog{Title: item.String(), Confirm: "Pay", Width: 520}
	fields := kit.Column(kit.Caption(item.Effect(d.rules)), d.payer(f, &buyer, item.Carried()))
	if target := d.purchaseTarget(f, buyer.Hero, &order); target != nil {
		fields.Add(target)
	}
	cost := f.Text(kit.Heading(""), func() string { return campaign.CreditsText(order.Cost(d.rules)) })
	number := func(label string, field *kit.Stepper, beside fyne.CanvasObject) {
		fields.Add(kit.Field(label, kit.Row(field, kit.Stretch(beside))))
		dialog.Focus = field.Entry
	}
	switch {
	case item.Negotiated():
		order.Credits = order.Cost(d.rules)
		number("Credits", f.credits(&order.Credits), kit.Row())
	case item == campaign.Smuggling:
		number("Security level", f.number(-guild.MaxRating, guild.MaxRating, &order.Security), cost)
	case item.Carried():
		order.Count = 1
		number("How many", f.number(1, campaign.MaxCount, &order.Count), cost)
	default:
		fields.Add(cost)
	}
	if item == campaign.Equipment {
		fields.Add(kit.Field("What it is", f.text("It goes among the Hero's Items", 1, &order.Note)))
	} else {
		fields.Add(kit.Field("Note", f.text("To whom, or what for", 1, &order.Note)))
	}
	dialog.Content = fields
	d.propose(dialog, d.purchase(&buyer, &order))
}

// purchaseTarget is the field for the contact, NPC or clue that an order concerns. It is nil if there is no choice.
func (d *editor) purchaseTarget(f *draft, buyer record.ID, order *campaign.Order) fyne.CanvasObject {
	switch c := d.Doc(); order.Item {
	case campaign.Favor, campaign.Information:
		names, labels := []string{""}, map[string]string{"": "Nobody in particular"}
		for _, h := range d.heroes(d.coming()) {
			for _, contact := range h.Contacts {
				if _, listed := labels[contact.Name]; !listed {
					names = append(names, contact.Name)
					labels[contact.Name] = fmt.Sprintf("%s, %s's %s", contact.Name, h.Title(),
						cmp.Or(contact.Role, "contact"))
				}
				if h.ID == buyer {
					order.Contact = cmp.Or(order.Contact, contact.Name)
				}
			}
		}
		if len(names) > 1 {
			label := func(name string) string { return labels[name] }
			return kit.Field("Contact", choice(f, names, label, &order.Contact))
		}
	case campaign.Leverage:
		var here, others []record.ID
		for _, npc := range c.NPCs {
			if c.InScene(npc.ID) && c.Started() {
				here = append(here, npc.ID)
			} else if !npc.Gone {
				others = append(others, npc.ID)
			}
		}
		if ids := slices.Concat(here, []record.ID{""}, others); len(ids) > 1 {
			order.NPC = ids[0]
			return kit.Field("Who cooperates", choice(f, ids, func(id record.ID) string {
				return cmp.Or(c.NPC(id), &campaign.NPC{Name: "Decide later"}).Title()
			}, &order.NPC))
		}
	case campaign.RumorMill:
		var keys []campaign.Key
		texts := map[campaign.Key]string{}
		for _, clue := range c.Leads() {
			keys, texts[clue.Key] = append(keys, clue.Key), prose.Plain(clue.Text, d.links().For(clue.Text))
		}
		if keys != nil {
			order.Clue = keys[0]
			label := func(key campaign.Key) string { return cmp.Or(excerpt(texts[key], 60), "A lead of my own") }
			return kit.Field("The clue that it turns up", choice(f, append(keys, 0), label, &order.Clue),
				f.Text(kit.Body("").Italic(), func() string { return texts[order.Clue] }))
		}
	}
	return nil
}
