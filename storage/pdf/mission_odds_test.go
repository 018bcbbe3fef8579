package pdf_test

import (
	"strings"
	"testing"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/forecast"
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
	file := read(t, d, pdf.Options{Omit: d.AllBut("Briefing")})
	for _, phrase := range []string{"Gets through " + want.Win.String(), "hurt or tired: Łukasz", "3. Ambush"} {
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
	file := read(t, d, pdf.Options{Omit: d.AllBut("Briefing")})
	file.Has("Gets through "+want.Win.String(), "without the 1 fight already fought")
	file.Lacks("2. Ambush")
}
