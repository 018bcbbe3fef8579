package pdf_test

import (
	"fmt"
	"strings"
	"testing"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/prep"
	"guildhall/storage/pdf"
)

func TestThePacketLeadsWithTheOddsOfTheWholeMission(t *testing.T) {
	tb := usualTable(t)
	tb.fight.Groups = tb.fight.Groups[:1]
	tb.fight.Groups[0].Count = 7
	tb.save(t, &tb.fight)
	tb.mission.AddScenes(campaign.Fights(tb.fight.ID, "deleted", tb.fight.ID)...)
	party := forecast.Party{Rules: tb.Rules, Heroes: tb.party, Campaign: tb.Campaign}
	want := must(party.Forecast(t.Context(), tb.Forecasts, &tb.fight, &tb.fight, &tb.fight))

	d := must(tb.Packet(tb.mission))
	file := read(t, d, pdf.Options{Omit: d.AllBut("Title page")})
	last := want.Encounters[2]
	for _, phrase := range []string{"Gets through " + want.Win.String(), "hurt or tired: Łukasz",
		fmt.Sprintf("4 Ambush in the crypt Fight 1 %v wins %v, toll %s",
			last.Difficulty(), last.Win, last.TollText())} {
		if pages := file.PagesWith(phrase); len(pages) == 0 || pages[0] != 1 {
			t.Errorf("%q is on pages %v", phrase, pages)
		}
	}
	read(t, d, pdf.Options{ForPlayers: true, Omit: d.AllBut("Briefing")}).Lacks("Gets through", "Ambush")
}

func TestAPacketHasOneParty(t *testing.T) {
	tb := usualTable(t)
	left, guest := tb.party[1], tb.party[2]
	tb.Campaign.Leave(left.ID)
	tb.Campaign.Leave(guest.ID)
	tb.fight.Party[2].Guest = true
	tb.save(t, &tb.fight)
	file := read(t, must(tb.Packet(tb.mission)), pdf.Options{})
	file.Lacks(strings.Fields(left.Name)[0])
	file.Has(guest.Name + " Level 3")
}

func TestThePacketsOddsLeaveOutFightsAlreadyFought(t *testing.T) {
	tb := usualTable(t)
	tb.mission.AddScenes(campaign.Fights(tb.fight.ID)...)
	tb.Progress = func(m *campaign.Mission) (campaign.Progress, error) {
		return campaign.Progress{Ahead: m.Encounters()[1:], Fought: 1}, nil
	}
	party := forecast.Party{Rules: tb.Rules, Heroes: tb.party, Campaign: tb.Campaign}
	want := must(party.Forecast(t.Context(), tb.Forecasts, &tb.fight))

	d := must(tb.Packet(tb.mission))
	file := read(t, d, pdf.Options{Omit: d.AllBut("Title page")})
	file.Has("Gets through "+want.Win.String(), "without the 1 fight already fought")
	if n := strings.Count(file.Pages[0].Text(), "toll"); n != 1 {
		t.Errorf("%d fights have odds", n)
	}
}

func TestThePacketTakesTheOddsThatTheScreenHas(t *testing.T) {
	tb := usualTable(t)
	night := must(prep.Read(prep.Sources{Rules: tb.Rules, Campaign: tb.Campaign, Encounters: tb.Encounters,
		Heroes: tb.Heroes, Progress: tb.Progress}, &tb.mission))
	options := night.Options(tb.Forecasts)
	shown := must(night.Party.Forecast(t.Context(), options, night.Fights...))
	shown.Win = forecast.Chance{Times: 123, Of: 1000}
	tb.KnownOdds = func(key forecast.Key) *forecast.Result {
		if key != night.Party.Key(options, night.Fights...) {
			return nil
		}
		return &shown
	}
	d := must(tb.Packet(tb.mission))
	fight := shown.Encounters[0]
	read(t, d, pdf.Options{Omit: d.AllBut("Title page", "Run sheets")}).Has("Gets through 12.3%",
		"The party wins "+fight.Win.String(), "Toll in HP "+fight.TollText())
}
