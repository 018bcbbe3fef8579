package pdf

import (
	"fmt"
	"slices"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/face"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/hero"
	writing "guildhall/core/prose"
	"guildhall/core/record"
	"guildhall/storage/library"
	"guildhall/storage/pdf/layout"
)

// Guild makes the documents of Multiverse Adventurers Guild.
type Guild struct {
	Rules *guild.Ruleset
	// Campaign, if there is one, adds each Hero's Credits, proxies and vehicles.
	Campaign *campaign.Campaign
	// Forecasts says how the trials are played.
	Forecasts forecast.Options
	// KnownOdds, if set, gives a forecast that has already been played, or nil. It is asked as a Document is made.
	KnownOdds func(forecast.Key) *forecast.Result
	// Pictures may be nil, to print none.
	Pictures record.Pictures
	// Progress says which of a mission's fights are still ahead.
	Progress func(*campaign.Mission) (campaign.Progress, error)
	// Names gives all that a campaign's texts can mention.
	Names func(*campaign.Campaign) (*writing.Names, error)
	// Previously, if set, tells the last game night for the players. It is empty unless the campaign is the active one.
	Previously func(*campaign.Campaign) (campaign.Recap, error)
	// The shelves are where an encounter or a mission finds what it links to.
	Heroes     record.Shelf[hero.Hero]
	Creatures  library.CreatureShelf
	Encounters record.Shelf[encounter.Encounter]

	names *writing.Names
}

// GuildOf prints from a library, by its active campaign.
func GuildOf(lib *library.Library) (Guild, error) {
	c, err := lib.Campaign()
	if err != nil {
		return Guild{}, err
	}
	active := c.ID
	previously := func(of *campaign.Campaign) (campaign.Recap, error) {
		if of.ID != active {
			return campaign.Recap{}, nil
		}
		return lib.Recap(0, false)
	}
	rules, err := lib.RulesOf(c.Rules)
	return Guild{Rules: rules, Campaign: &c, Pictures: lib, Progress: lib.MissionProgress, Names: lib.Names,
		Previously: previously,
		Heroes:     library.ShelfOf[hero.Hero](lib), Creatures: library.Creatures(lib),
		Encounters: library.ShelfOf[encounter.Encounter](lib)}, err
}

// withNames readies it to print the GM's own writing, which may mention anything in the campaign.
func (g Guild) withNames() (_ Guild, err error) {
	if g.Campaign == nil {
		g.Campaign = &campaign.Campaign{}
		return g, nil
	}
	g.names, err = g.Names(g.Campaign)
	return g, err
}

const gameName = "Multiverse Adventurers Guild"

// picture is nil if there is none, or it has gone from the library.
func (g Guild) picture(id record.PictureID) *layout.Picture {
	if id == "" || g.Pictures == nil {
		return nil
	}
	return layout.NewPicture(func() ([]byte, error) { return g.Pictures.Picture(id) })
}

// portrait is round for the party and its friends.
func (g Guild) portrait(b *guild.StatBlock, friend bool) layout.Portrait {
	return layout.Portrait{Face: b.Face, Picture: g.picture(b.Picture), Round: friend}
}

// faceTitle is a title block with a picture, or else an icon, or else the die.
func faceTitle(kind, title, about string, picture *layout.Picture, f face.Face) layout.Block {
	const side = 50
	if icon := layout.Icon(f, side); picture == nil && icon != nil {
		return layout.TitleWithEmblem(kind, title, about, icon, side)
	}
	return layout.TitleBlock(kind, title, about, picture)
}

// joined puts a separator between the texts that are not blank.
func joined(separator string, texts ...string) string {
	blank := func(text string) bool { return strings.TrimSpace(text) == "" }
	return strings.Join(slices.DeleteFunc(slices.Clone(texts), blank), separator)
}

func dotted(texts ...string) string { return joined(" · ", texts...) }

// only is the text if it applies.
func only(applies bool, text string) string {
	if applies {
		return text
	}
	return ""
}

// headed is a heading over its blocks, or nothing if they are all nil.
func headed(heading string, blocks ...layout.Block) layout.Block {
	if !slices.ContainsFunc(blocks, func(b layout.Block) bool { return b != nil }) {
		return nil
	}
	return layout.Stack{layout.Heading(heading), layout.Spaced(3, blocks...)}
}

// prose is a paragraph, or nil if the text is blank.
func prose(style layout.Style, text string) layout.Block {
	return layout.When(strings.TrimSpace(text) != "", style.Of(text))
}

// annotated is a figure or name with small print below it.
func annotated(main layout.Span, note string) layout.Block {
	return layout.Stack{main, layout.Small.Size(7).Of(note)}
}

// pointBoxes has a box for each point, or for each few when there are too many to tick. Lost points are struck off.
func pointBoxes(points, lost int) layout.Block {
	const most = 150
	worth := 1
	for i := 0; points > most*worth; i++ {
		worth = []int{worth * 5, worth * 2}[i%2]
	}
	return layout.Stack{
		layout.Boxes{Count: (points + worth - 1) / worth, Worth: worth, Struck: lost / worth},
		layout.When(worth > 1, layout.Small.Of(fmt.Sprintf("Each box is %d.", worth))),
	}
}

// pool is a framed track of points: its name, its size, how that adds up, and the boxes.
func pool(name, size, parts string, boxes layout.Block) layout.Block {
	return layout.Panel{Pen: layout.Pen{Line: layout.Brass}, Pad: 6, Radius: 4, Body: layout.Stack{
		layout.Text{layout.Subhead.Of(name + "  "), layout.Figure.Size(15).Of(size), layout.Small.Of("   " + parts)},
		layout.Gap(2), boxes,
	}}
}

func sumTile(label string, sum guild.Sum) layout.Tile {
	return layout.Tile{Label: label, Value: guild.Signed(sum.Total()), Note: sum.String()}
}

// sections makes a chapter with a section for each item.
func sections[T any](part Part, items []T, section func(*T) layout.Section) chapter {
	return chapter{part: part, sections: func(j printRun) []layout.Section {
		var all []layout.Section
		for i := 0; i < len(items) && j.ctx.Err() == nil; i++ {
			all = append(all, section(&items[i]))
		}
		return all
	}}
}

// bookmarked gives a chapter a bookmark of its own, over those of its sections.
func (c chapter) bookmarked(title string) chapter {
	plain := c.sections
	c.sections = func(j printRun) []layout.Section {
		all := plain(j)
		for i := range all {
			for _, m := range all[i].Marks {
				m.Level++
			}
		}
		if len(all) > 0 {
			all[0].Marks = slices.Insert(all[0].Marks, 0, &layout.Mark{Title: title})
		}
		return all
	}
	return c
}

func marks(title string) []*layout.Mark { return []*layout.Mark{{Title: title}} }

func (c chapter) forGM() chapter {
	c.secret = true
	return c
}

func (c chapter) onRequest() chapter {
	c.extra = true
	return c
}

// page is a chapter of one section, made only when it is to be printed.
func page(part Part, section func() layout.Section) chapter {
	return chapter{part: part, sections: func(printRun) []layout.Section { return []layout.Section{section()} }}
}

// What is cut up shares its sheets, but the players' own never shares with what they have yet to see.
const (
	playersCutouts layout.Sharing = "the players' cut-outs"
	gmCutouts      layout.Sharing = "the GM's cut-outs"
)

// toCutOut is a section of cards or tokens.
func toCutOut(part Part, shares layout.Sharing, body layout.Block) layout.Section {
	return layout.Section{Foot: "Cut along the dashed lines", Marks: marks(string(part)), Body: body,
		OneSide: true, Shares: shares}
}
