package pdf

import (
	"fmt"
	"slices"
	"strconv"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/chase"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/storage/pdf/layout"
)

const garagePart Part = "Vehicles and proxies"

// Garage is the sheets of the campaign's vehicles and of its party's proxies, with a chase track as an extra.
func (g Guild) Garage() (Document, error) {
	heroes, err := g.partyHeroes()
	d := Document{title: string(garagePart), chapters: g.garage(heroes, true)}
	track := g.chaseTrack()
	track.extra = len(d.chapters) > 0
	d.chapters = append(d.chapters, track)
	return d, err
}

// garage is a chapter if the Heroes have any vehicle or proxy. The party's own vehicles come with it if shared is set.
func (g Guild) garage(heroes []hero.Hero, shared bool) []chapter {
	if g.Campaign == nil {
		return nil
	}
	owner := func(id record.ID) *hero.Hero {
		if i := slices.IndexFunc(heroes, func(h hero.Hero) bool { return h.ID == id && id != "" }); i >= 0 {
			return &heroes[i]
		}
		return nil
	}
	var sheets []layout.Block
	for _, v := range g.Campaign.Vehicles {
		if h := owner(v.Hero); h != nil {
			sheets = append(sheets, g.vehicleSheet(v, h.Title()+"'s vehicle", []hero.Hero{*h}))
		} else if shared {
			sheets = append(sheets, g.vehicleSheet(v, "The party's vehicle", heroes))
		}
	}
	for _, p := range g.Campaign.Proxies {
		if h := owner(p.Hero); h != nil {
			sheets = append(sheets, g.proxySheet(p, h))
		}
	}
	if len(sheets) == 0 {
		return nil
	}
	return []chapter{page(garagePart, func() layout.Section {
		s := toCutOut(garagePart, playersCutouts, cardsToFill(390, 225, sheets))
		s.Tighter = []layout.Block{layout.Cards{MinWidth: 390, Faces: sheets}}
		return s
	})}
}

func cardHead(kind, title, about string) layout.Block {
	return layout.Stack{layout.Label.In(layout.Brass).Of(kind),
		layout.Text{layout.Display.Size(17).Of(title), layout.Italic.Of("   " + about)},
		layout.DoubleRule(), layout.Gap(5)}
}

func (g Guild) vehicleTiles(v campaign.Vehicle) layout.Block {
	defense := v.Defense(g.Rules)
	return layout.Tiles(60,
		layout.Tile{Label: "Defense", Value: strconv.Itoa(defense.Total()), Note: defense.String()},
		layout.Tile{Label: "Speed", Value: guild.Signed(v.Build.Strength), Note: "Strength"},
		layout.Tile{Label: "Handling", Value: guild.Signed(v.Build.Dexterity), Note: "Dexterity"},
		layout.Tile{Label: "Toughness", Value: guild.Signed(v.Build.Endurance), Note: "Endurance"})
}

func (g Guild) vehiclePool(v campaign.Vehicle) layout.Block {
	hp, rules := v.MaxHP(g.Rules), &g.Rules.Vehicles
	return pool("Hit points", strconv.Itoa(hp.Total()),
		dotted(hp.String(), only(v.Damage > 0, fmt.Sprint("now ", v.HP(g.Rules)))),
		layout.Stack{pointBoxes(hp.Total(), v.Damage), layout.Small.Of(joined(" ",
			only(rules.Wear != 0,
				fmt.Sprintf("Each quarter of its HP lost adds %d to TNs and takes %[1]d from Defense.", rules.Wear)),
			only(rules.Class(v.Size).Exposed, "Riders can be attacked, at their own Defense.")))})
}

// vehicleSheet shows what each of the Heroes would roll at the wheel.
func (g Guild) vehicleSheet(v campaign.Vehicle, whose string, drivers []hero.Hero) layout.Block {
	crew := layout.Table{Columns: []layout.Column{{Head: "Aboard"}, {Head: "Drives at", Align: layout.Centre},
		{Head: "Its weapons, in their hands", Grow: 1}}}
	for i := range drivers {
		b := drivers[i].StatBlock(g.Rules)
		var weapons layout.Stack
		for _, a := range v.Crewed(g.Rules, chase.Rider{Block: b}).Crew[0].Block.Attacks[len(b.Attacks):] {
			weapons = append(weapons, layout.Entry(a.Name, a.Summary()))
		}
		crew.Rows = append(crew.Rows,
			append(layout.Cells(b.Name, guild.Signed(b.Training(guild.Vehicle)+v.Build.Dexterity)), weapons))
	}
	var fixed layout.Block
	if v.Weapon != nil {
		fixed = layout.Entry("Fixed weapon, for the driver", joined(", ", v.Weapon.Name, v.Weapon.Class.String()))
	}
	return layout.Stack{cardHead(whose, v.Title(), v.Summary(g.Rules)),
		layout.Spaced(5, g.vehicleTiles(v), g.vehiclePool(v), fixed, crew)}
}

func (g Guild) proxySheet(p campaign.Proxy, owner *hero.Hero) layout.Block {
	b := p.StatBlock(g.Rules, owner.StatBlock(g.Rules))
	body := layout.Block(
		layout.Italic.Of("It uses its Hero's scores and Defense, and any damage that it takes is its Hero's."))
	if p.Complex {
		now := g.Campaign.ProxyHP(g.Rules, p.Key)
		body = pool("Hit points", strconv.Itoa(b.MaxHP), only(now < b.MaxHP, fmt.Sprint("now ", now)),
			pointBoxes(b.MaxHP, b.MaxHP-now))
	}
	tiles := []layout.Tile{{Label: "Defense", Value: strconv.Itoa(b.Defense)}}
	for _, stat := range guild.AllStats() {
		tiles = append(tiles, layout.Tile{Label: stat.Short(), Value: guild.Signed(b.Stats[stat])})
	}
	return layout.Stack{cardHead(owner.Title()+"'s proxy", p.Title(), p.Summary(g.Rules)),
		layout.Spaced(5, layout.Tiles(40, tiles...), body, actions(new(g.Rules.Card(&b))))}
}
