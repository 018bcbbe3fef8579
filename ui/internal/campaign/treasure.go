package campaign

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/record"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

// treasurePage is the page of the party's treasure.
type treasurePage struct {
	*editor
	sheet scroller
}

// Show builds the page.
func (p *treasurePage) Show() fyne.CanvasObject {
	const rule = "Treasure belongs to the whole party, and any Hero can use it. " +
		"Hide some in a mission, or make it up as they search."
	add := addButton("Give treasure…", func() {
		openTreasureForm(p.editor, "Give the party treasure", campaign.Treasure{},
			func(c *campaign.FullCampaign, t campaign.Treasure) { c.Claim("", t) })
	})
	search := kit.NewButton("Search…", theme.SearchIcon(), p.searchAnywhere).Primary()
	cards := kit.Grid(3, 320)
	for _, f := range p.Doc().KeptTreasure() {
		cards.Add(p.card(f))
	}
	hidden := p.hidden()
	if len(cards.Objects) == 0 && !hidden.Visible() {
		return kit.Empty(theme.SearchIcon(), "No treasure yet", rule, add, search)
	}
	return p.sheet.fill(ruleIntroRow(topic.Treasure, "The party's treasure", rule, add, search), cards, hidden)
}

// searchAnywhere looks for something that the GM makes up on the spot.
func (d *editor) searchAnywhere() { searchTreasure(d, "", campaign.Treasure{TN: d.usualTN()}) }

// hidden lists what is still to be found in the next mission, and hides itself if nothing is.
func (p *treasurePage) hidden() fyne.CanvasObject {
	view, m := kit.Column(), p.Doc().Next()
	var rows []fyne.CanvasObject
	for _, hidden := range cmp.Or(m, &campaign.Mission{}).Treasure() {
		if id, t := m.ID, *hidden; !p.Doc().Found(m, hidden) {
			search := kit.NewButton("Search for it…", theme.SearchIcon(), func() { searchTreasure(p.editor, id, t) })
			terms := fmt.Sprintf("Observation %s. %s", t.Search(p.rules, 1), t.Notes)
			rows = append(rows, listRow(t.Title(), terms, search))
		}
	}
	if view.Hidden = rows == nil; rows != nil {
		view.Add(listCard(headRow("Still hidden in "+m.Title()), "", rows))
	}
	return view
}

func (p *treasurePage) card(f campaign.Find) fyne.CanvasObject {
	name, facts := f.Title(), kit.Flow()
	if m := p.Doc().Mission(f.Mission); m != nil {
		facts.Add(kit.Chip(m.Title(), kit.Muted))
	}
	if f.Worth > 0 {
		facts.Add(kit.Chip("Worth "+wording.Number(f.Worth), kit.Brass))
	}
	buttons := kit.Row(kit.NewButton("Sell…", nil, func() { p.sell(f) }))
	if !f.Identified {
		facts.Add(kit.Chip("Not identified", kit.Warn))
		buttons.Add(kit.NewButton("Ask the Chronoline", theme.InfoIcon(), func() {
			p.Edit("In a minute the Chronoline tells the party what it is.",
				func(c *campaign.FullCampaign) { c.Find(f.Key).Identified = true })
		}))
	}
	more := moreButton(
		fyne.NewMenuItem("Edit…", func() {
			openTreasureForm(p.editor, "Treasure", f.Treasure,
				func(c *campaign.FullCampaign, t campaign.Treasure) { c.Find(f.Key).Treasure = t })
		}),
		fyne.NewMenuItem("Used up or lost", func() {
			p.Edit(name+" is gone.", func(c *campaign.FullCampaign) { c.Find(f.Key).Gone = true })
		}))
	return kit.Card("", kit.Row(kit.Stretch(kit.Heading(name).Fitted(kit.Wrapped)), more),
		facts, kit.Body(f.Notes), buttons)
}

func (p *treasurePage) sell(f campaign.Find) {
	sum := new(draft).credits(&f.Worth)
	field := kit.Field("Credits for the party's purse", sum)
	p.propose(&kit.Dialog{Title: "Sell " + f.Title(), Confirm: "Sell", Focus: sum.Entry, Content: field},
		func(c *campaign.FullCampaign, _ bool) (string, error) {
			return "Sold for " + campaign.CreditsText(f.Worth) + ".", c.Sell(f.Key, f.Worth)
		})
}

// openTreasureForm asks about a piece of treasure. One with a TN is still hidden, and that is asked too.
func openTreasureForm(
	d *editor, title string, t campaign.Treasure, save func(*campaign.FullCampaign, campaign.Treasure),
) {
	f := &draft{}
	name := f.text("What it looks like", 1, &t.Name)
	numbers := kit.Grid(2, 150, kit.Field("Worth in Credits", f.credits(&t.Worth)))
	if t.TN > 0 {
		numbers.Add(kit.Field("Observation TN to find it", f.number(1, guild.MaxScore, &t.TN)))
	}
	d.OpenForm(&kit.Dialog{Title: title, Confirm: "Save", Focus: name, Content: kit.Column(kit.Field("Name", name),
		kit.Field("What the Chronoline tells", f.text("What it is and how it works", 3, &t.Notes)), numbers)},
		func(c *campaign.FullCampaign) { save(c, t) })
}

// searchTreasure rolls Observation for treasure, a minute at a time, and gives it to the party when it is found.
// With no mission, the GM makes the treasure up on the spot.
func searchTreasure(d *editor, mission record.ID, t campaign.Treasure) {
	const anHour = 60
	roll := &rollDialog{title: "Search for treasure", goal: "to find it"}
	roller, _, bonus := d.roller(&roll.draft, guild.Observation)
	minutes := 1
	roll.terms = func() (guild.Target, int) { return t.Search(d.rules, minutes), bonus() }
	roll.outcome = func(_, successes int) (string, kit.Tone, bool) {
		spent := wording.Count(minutes, "minute", "minutes")
		if successes == 0 {
			minutes = min(minutes+1, anHour)
			return "Nothing after " + spent + ". Another minute makes it easier.", kit.Warn, false
		}
		d.Edit("", func(c *campaign.FullCampaign) { c.Claim(mission, t) })
		return fmt.Sprintf("Found after %s, and now the party's.", spent), kit.Accent, true
	}
	hidden := fyne.CanvasObject(kit.Body(t.Title()).Bold())
	if mission == "" {
		hidden = kit.Grid(2, 150, kit.Field("What is hidden", roll.text("Name it now or later", 1, &t.Name)),
			kit.Field("TN in the first minute", roll.number(1, guild.MaxScore, &t.TN)))
	}
	d.openRoll(roll, hidden, kit.Grid(2, 150, roller, kit.Field("Minutes spent", roll.number(1, anHour, &minutes))),
		kit.Caption(fmt.Sprintf("Each minute after the first lowers the TN by %d.", d.rules.Rolls.SearchStep)))
}
