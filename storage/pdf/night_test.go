package pdf_test

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/campaign/sample"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/generate/battlemap"
	"guildhall/core/guild/generate/draft"
	"guildhall/core/guild/hero/pregen"
	"guildhall/core/prose"
	"guildhall/core/record"
	"guildhall/storage/library"
	"guildhall/storage/pdf"
)

// withNextMission prints what has been saved to the library.
func (tb *table) withNextMission() *table {
	tb.Guild, tb.mission = must(pdf.GuildOf(tb.lib)), must(tb.lib.NextMission())
	tb.Forecasts.Runs = 100
	return tb
}

func sampleTable(t testing.TB) *table {
	tb := emptyTable(t)
	c := must(tb.lib.Campaign())
	tb.save(t, must(sample.Add(tb.Rules, &c, library.Creatures(tb.lib), library.NewID))...)
	return tb.withNextMission()
}

// draftedTable has a night of three fights for four Heroes.
func draftedTable(t testing.TB, seed uint64) *table {
	tb := emptyTable(t)
	c := must(tb.lib.Campaign())
	tb.party = pregen.Builtin().Party(tb.Rules, 4, 2, seed)
	for i := range tb.party {
		tb.save(t, &tb.party[i])
		c.Join(tb.Rules, tb.party[i].ID)
	}
	tb.save(t, &c)
	campaigns := library.FullCampaignsOf(tb.lib)
	active := must(campaigns.Active())
	d := must(draft.New(must(tb.lib.World(tb.Rules, &active)),
		draft.Request{Setting: must(battlemap.ParseSetting("fantasy")), Fights: 3, Seed: seed}))
	night := must(d.Finish(t.Context(), forecast.Standard, library.NewID, nil))
	night.AddTo(tb.Rules, &active)
	if err := campaigns.PutWithFights(&active, nil, night.Fights()); err != nil {
		t.Fatal(err)
	}
	return tb.withNextMission()
}

func TestANightKeepsToItsPagesAndWastesNone(t *testing.T) {
	for name, tb := range map[string]*table{"sample": sampleTable(t), "draft": draftedTable(t, 1)} {
		d := must(tb.Packet(tb.mission))
		for _, paper := range []pdf.Paper{pdf.Letter, pdf.A4} {
			t.Run(fmt.Sprint(name, "-", paper), func(t *testing.T) {
				o := d.Usual()
				o.Paper = paper
				length := must(d.Proof(t.Context(), o, nil))
				for _, item := range length.Items {
					if item.Part == "Run sheets" && item.Pages > 2 ||
						item.Part == "Party at a glance" && item.Last > 12 {
						t.Errorf("%s is on pages %d to %d", item.Name, item.First, item.Last)
					}
				}
				if length.Pages > 40 {
					t.Errorf("the packet has %d pages: %v", length.Pages, length.Parts)
				}
				file := read(t, d, o)
				for i, page := range file.Pages {
					// The foot alone has some 25 words at most, and a page of lines only adds its heading.
					if len(page.Words) < 40 {
						t.Errorf("page %d has only %q", i+1, page.Text())
					}
				}
				file.Lacks("**", "##", "@", "> You", "](", ", continued")
			})
		}
	}
}

func TestOnBothSidesAFightOfTwoPagesLiesOpen(t *testing.T) {
	tb := usualTable(t)
	for i := range 2 {
		foe := tb.creatures[1].Copy(fmt.Sprint("Wyrm ", i))
		tb.fight.Add(tb.Rules, &foe, 1)
	}
	tb.save(t, &tb.fight)
	d := must(tb.Packet(tb.mission))
	for _, before := range [][]pdf.Part{{}, {"Title page"}} {
		o := pdf.Options{BothSides: true, Omit: d.AllBut(append(before, "Run sheets")...)}
		items := must(d.Proof(t.Context(), o, nil)).Items
		if fight := items[len(items)-1]; fight.Pages != 2 || fight.First != 2 {
			t.Errorf("after %v, the fight is on pages %d to %d", before, fight.First, fight.Last)
		}
	}
}

func TestASceneHasItsPeopleAndEachHerosChance(t *testing.T) {
	tb := usualTable(t)
	tb.Campaign.NPCs[0].Wants = "The bell to stay sunk"
	scene := &tb.mission.Scenes[0]
	scene.NPCs = tb.mission.Cast
	tb.Campaign.NPCs[0].Creature = tb.creatures[1].ID
	d := must(tb.Packet(tb.mission))
	file := read(t, d, pdf.Options{Omit: d.AllBut("Scenes", "Run sheets")})
	file.Has("Abbot Ferrow Patron Wants: The bell to stay sunk", "Abbot Ferrow Tide Dragon · Tier",
		fmt.Sprint("Stat block in fight 1 page ", file.PagesWith("Objective Defeat")[0]))
	for _, h := range tb.party {
		// Of the twenty faces, those from 15 less the bonus succeed.
		faces := 21 - (15 - h.StatBlock(tb.Rules).Skills[guild.Observation])
		file.Has(fmt.Sprintf("%s %d%%", strings.Fields(h.Name)[0], 5*faces))
	}
}

func TestTheNightsTokensHaveEachFigureOnce(t *testing.T) {
	tb := usualTable(t)
	again := tb.fight.Duplicate()
	again.Groups[0].Count = 5
	tb.save(t, &again)
	tb.mission.AddScenes(campaign.Fights(again.ID)...)
	d := must(tb.Packet(tb.mission))
	for standees, sides := range map[bool]int{false: 1, true: 2} {
		printed := map[string]int{}
		for _, page := range read(t, d, pdf.Options{Omit: d.AllBut("Tokens"), Standees: standees}).Pages {
			for _, word := range page.Words {
				printed[word.Text]++
			}
		}
		for _, name := range []string{"Łukasz", "Pip", "Go1", "Go5", "Ti"} {
			if printed[name] != sides {
				t.Errorf("%s is printed %d times, not %d", name, printed[name], sides)
			}
		}
	}
}

func TestThePacketRecapsTheLastNightWithoutItsPrivateLines(t *testing.T) {
	tb := sampleTable(t)
	if parts := must(tb.Packet(tb.mission)).Parts(true); slices.Contains(parts, "Recap") {
		t.Errorf("before any night is played, there are %v", parts)
	}
	c := tb.Campaign
	c.Note(1, "The party sank the ferry.", false, nil)
	c.Note(1, "The ferryman swore revenge.", true, nil)
	c.Nights = []campaign.Night{{Journalled: true}}
	tb.save(t, c)
	tb.withNextMission()
	d := must(tb.Packet(tb.mission))
	file := read(t, d, pdf.Options{ForPlayers: true, Omit: d.Usual().Omit})
	file.Has("Previously", "sank the ferry.")
	file.Lacks("revenge")
	if pages := file.PagesWith("sank the ferry."); !slices.Equal(pages, []int{1}) {
		t.Errorf("the players have it on pages %v, not below the briefing", pages)
	}
	read(t, d, pdf.Options{Omit: d.AllBut("Recap")}).Has("sank the ferry.")
}

func TestEveryPictureOfASceneIsPrinted(t *testing.T) {
	tb := usualTable(t)
	pictures := make([]record.PictureID, 4)
	for i := range pictures {
		pictures[i] = must(tb.lib.AddPicture(paintedMap(200+40*i, i)))
	}
	tb.Campaign.NPCs[0].Picture, tb.Campaign.NPCs[0].Creature = pictures[0], ""
	tb.Campaign.Places = []campaign.Place{{ID: "crypt", Name: "The Undercroft", Picture: pictures[1]}}
	s := &tb.mission.Scenes[0]
	s.Place, s.NPCs, s.Text = "crypt", tb.mission.Cast, "Look:\n\n"+prose.PictureMark(pictures[2])
	s.Handouts = []campaign.Handout{{Title: "A chart", Text: "*X* marks it.", Picture: pictures[3]}}
	d := must(tb.Packet(tb.mission))
	file := read(t, d, pdf.Options{Omit: d.AllBut("Scenes", "Handouts")})
	file.Has("The Undercroft", "A chart X marks it.")
	if n := bytes.Count(must(os.ReadFile(file.Path)), []byte("/Subtype /Image")); n != len(pictures) {
		t.Errorf("the file has %d pictures", n)
	}
}
