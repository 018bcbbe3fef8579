package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// vehiclesPage is the page of what the party rides, drives and flies.
type vehiclesPage struct {
	*editor
	sheet scroller
}

// Show builds the page.
func (p *vehiclesPage) Show() fyne.CanvasObject {
	const rule = "Every Hero has a vehicle for free. " +
		"Its speed, handling, toughness and armor start at 0, and are bought up with a Hero's XP."
	add, cards := addButton("New vehicle…", p.new).Primary(), kit.Grid(2, 480)
	for _, v := range p.Doc().Vehicles {
		cards.Add(p.card(v))
	}
	if len(cards.Objects) == 0 {
		return kit.Empty(theme.MediaFastForwardIcon(), "No vehicles yet", rule, add)
	}
	return p.sheet.fill(ruleIntroRow(topic.Vehicles, "Vehicles", rule, printButton(p.editor), add), cards)
}

// new asks for a vehicle to add.
func (p *vehiclesPage) new() { p.edit(campaign.Vehicle{}) }

var scoreMeanings = map[campaign.Score]string{
	campaign.Strength: "speed", campaign.Dexterity: "handling",
	campaign.Endurance: "toughness", campaign.Armor: "Defense"}

func (p *vehiclesPage) card(v campaign.Vehicle) fyne.CanvasObject {
	scores := kit.Grid(4, 100)
	items := []*fyne.MenuItem{fyne.NewMenuItem("Edit…", func() { p.edit(v) })}
	if !v.Drone {
		items = append(items, fyne.NewMenuItem("Make it a drone…", func() { p.makeDrone(v) }))
	}
	for _, s := range campaign.Scores() {
		price, err := v.StepPrice(p.rules, s)
		offer, buy := fmt.Sprintf("+1 for %d XP", price), func() { p.upgrade(v, s, price) }
		scores.Add(scoreTile(s.String(), *v.Build.Of(s), scoreMeanings[s], offer, err, buy))
		if *v.Build.Of(s) > 0 {
			items = append(items, fyne.NewMenuItem("Refund a step of "+s.String(), func() {
				p.Edit("The XP goes back to whoever paid it.",
					func(c *campaign.FullCampaign) { c.Vehicle(v.Key).Downgrade(s) })
			}))
		}
	}
	items = append(items, fyne.NewMenuItem("Remove, and refund its XP", func() {
		p.Edit("Removed "+v.Title()+".", func(c *campaign.FullCampaign) {
			c.Vehicles = slices.DeleteFunc(c.Vehicles, func(other campaign.Vehicle) bool { return other.Key == v.Key })
		})
	}))
	arms := fmt.Sprintf("A %s gun for each Hero aboard.", p.rules.Vehicles.Gun)
	if w := v.Weapon; w != nil {
		class := p.rules.Weapons[w.Class]
		arms += fmt.Sprintf(" For the driver, %s: %s, %s.",
			cmp.Or(w.Name, "a fixed weapon"), class.Die, guild.RangeText(class.Range))
	}
	most := v.MaxHP(p.rules)
	if len(most) > 1 {
		arms = fmt.Sprintf("HP is %s. %s", most, arms)
	}
	if defense := v.Defense(p.rules); len(defense) > 1 {
		arms = fmt.Sprintf("Defense is %s. %s", defense, arms)
	}
	head := introRow(v.Title(), v.Summary(p.rules)+".", kit.Chip(p.Name(v.Hero), kit.Brass), moreButton(items...))
	health := p.healthRow(v.Defense(p.rules).Total(), most.Total(), "Wrecked",
		func(c *campaign.FullCampaign) int { return c.Vehicle(v.Key).HP(p.rules) },
		func(c *campaign.FullCampaign, hp int) { c.Vehicle(v.Key).Damage = most.Total() - hp })
	return kit.Card("", head, scores, health, kit.Caption(arms))
}

// classSelect picks a vehicle's class by its size.
func classSelect(rules *guild.Ruleset, size int, changed func(size int)) fyne.CanvasObject {
	var sizes []int
	for _, class := range rules.Vehicles.Classes {
		sizes = append(sizes, class.Size)
	}
	return kit.NewSelect(sizes, func(size int) string {
		class := rules.Vehicles.Class(size)
		return fmt.Sprintf("%s: Defense %d, %d HP", class.Name, class.Defense, class.HP)
	}, rules.Vehicles.Class(size).Size, changed)
}

func (p *vehiclesPage) edit(v campaign.Vehicle) {
	weapon := campaign.Armament{Class: guild.CompactRanged}
	if v.Weapon != nil {
		weapon = *v.Weapon
	}
	f, armed := &draft{}, v.Weapon != nil
	arms := kit.Grid(2, 150, f.text("Its name", 1, &weapon.Name),
		choice(f, guild.AllWeaponClasses(), guild.WeaponClass.String, &weapon.Class))
	f.Watch(func() { kit.ShowIf(arms, armed) })
	name := f.text("What the party calls it", 1, &v.Name)
	p.OpenForm(&kit.Dialog{Title: "Vehicle", Confirm: "Save", Focus: name, Content: kit.Column(kit.Field("Name", name),
		kit.Field("Class", classSelect(p.rules, v.Size, write(f, &v.Size))),
		kit.Field("Owner", choice(f, append([]record.ID{""}, p.roster()...), p.Name, &v.Hero)),
		kit.Row(f.tick("It flies", &v.Flying), f.tick("It has a fixed weapon", &armed)), arms)},
		func(c *campaign.FullCampaign) {
			if v.Weapon = nil; armed {
				v.Weapon = &weapon
			}
			if kept := c.Vehicle(v.Key); kept != nil {
				*kept = v
			} else {
				c.AddVehicle(v)
			}
		})
}

func (p *vehiclesPage) upgrade(v campaign.Vehicle, s campaign.Score, price int) {
	heroes, payer := p.living(), v.Hero
	unspent := func(id record.ID) int { return p.member(id).sheet.Unspent }
	if !slices.Contains(heroes, payer) && len(heroes) > 0 {
		payer = slices.MaxFunc(heroes, func(a, b record.ID) int { return unspent(a) - unspent(b) })
	}
	label := func(id record.ID) string { return fmt.Sprintf("%s, with %d XP to spend", p.Name(id), unspent(id)) }
	step := fmt.Sprintf("%s %s", s, guild.Signed(*v.Build.Of(s)+1))
	fields := kit.Column(kit.Field("Who pays", choice(&draft{}, heroes, label, &payer)))
	if s == campaign.Endurance && p.rules.Vehicles.Class(v.Size).HPPerEnd == 0 {
		fields.Add(kit.Callout(kit.Warn, kit.Body("Under these rules, Endurance adds no HP to this class.")))
	}
	if s == campaign.Strength && !p.rules.Vehicles.SpeedCounts {
		fields.Add(kit.Callout(kit.Warn, kit.Body("Under these rules, speed adds nothing to fleeing or pursuing.")))
	}
	p.propose(&kit.Dialog{Title: v.Title() + ": " + step, Confirm: fmt.Sprintf("Spend %d XP", price),
		Content: fields},
		func(c *campaign.FullCampaign, allow bool) (string, error) {
			m := p.member(payer)
			if m == nil {
				return "", errors.New("a Hero of the party must pay for it")
			}
			return v.Title() + " has " + step + ".", c.UpgradeVehicle(p.rules, v.Key, s, &m.Hero, allow)
		})
}

func (p *vehiclesPage) makeDrone(v campaign.Vehicle) {
	const about = "It can then be piloted with the Control Proxy Talent, for better rolls and Defense in a chase."
	buyer, price := campaign.Buyer{Hero: v.Hero}, campaign.CreditsText(p.rules.Credits.Proxies.Credits)
	fields := kit.Column(kit.Caption(about), p.payer(&draft{}, &buyer, false))
	p.propose(&kit.Dialog{Title: "Make " + v.Title() + " a drone", Confirm: "Pay " + price, Content: fields},
		func(c *campaign.FullCampaign, allow bool) (string, error) {
			buyer.Allow = allow
			return v.Title() + " can be piloted from afar.", c.MakeDrone(p.rules, buyer, v.Key)
		})
}
