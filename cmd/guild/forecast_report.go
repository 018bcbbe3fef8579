package main

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/tactics"
)

// forecastOdds are the keys that a forecast shares with its proposals and encounters.
type forecastOdds struct {
	Runs       int                 `json:"runs"`
	Win        float64             `json:"win"`
	Wipe       float64             `json:"wipe"`
	AnyDown    float64             `json:"any_down"`
	AnyDead    float64             `json:"any_dead"`
	Rounds     float64             `json:"rounds"`
	Toll       float64             `json:"toll"`
	Difficulty forecast.Difficulty `json:"difficulty"`
}

func oddsOf(o forecast.Odds) forecastOdds {
	return forecastOdds{
		o.Win.Of, o.Win.Value(), o.Wipe.Value(), o.AnyDown.Value(), o.AnyDead.Value(), o.Rounds, o.Toll, o.Difficulty(),
	}
}

type forecastReport struct {
	forecastOdds
	WinIfFocused float64 `json:"win_if_focused"`
	OnMap        bool    `json:"on_map"`
	Stalemate    float64 `json:"stalemate"`
	Margins      struct {
		Win     float64 `json:"win"`
		Wipe    float64 `json:"wipe"`
		AnyDown float64 `json:"any_down"`
		AnyDead float64 `json:"any_dead"`
		Rounds  float64 `json:"rounds"`
	} `json:"margins"`
	Tactics     tactics.Style       `json:"tactics"`
	Seed        int64               `json:"seed"`
	Rested      bool                `json:"rested"`
	Hurt        []string            `json:"hurt"`
	Fought      int                 `json:"fought"`
	Danger      string              `json:"danger"`
	Heroes      []forecastHero      `json:"heroes"`
	Encounters  []forecastEncounter `json:"encounters,omitempty"`
	Assumptions []string            `json:"assumptions"`
	Unused      []forecastUnused    `json:"unused"`
	Falls       []forecastFall      `json:"falls,omitempty"`
	Proposals   []forecastProposal  `json:"proposals,omitzero"`
	Log         []string            `json:"log,omitempty"`

	text strings.Builder
}

type forecastHero struct {
	Name      string  `json:"name"`
	Down      float64 `json:"down"`
	Dead      float64 `json:"dead"`
	HP        float64 `json:"hp"`
	MaxHP     int     `json:"max_hp"`
	Energy    float64 `json:"energy"`
	MaxEnergy int     `json:"max_energy"`
	Threat    string  `json:"threat"`
}

type forecastEncounter struct {
	Name    string `json:"name"`
	Reached int    `json:"reached"`
	OnMap   bool   `json:"on_map"`
	forecastOdds
}

type forecastFall struct {
	Square string  `json:"square"`
	Chance float64 `json:"chance"`
}

type forecastUnused struct {
	Who  string `json:"who"`
	What string `json:"what"`
	Why  string `json:"why"`
}

func newForecastReport(r *forecast.Result, progress campaign.Progress) *forecastReport {
	out := &forecastReport{
		forecastOdds: oddsOf(r.Odds), Stalemate: r.Stalemate.Value(), Tactics: r.Options.Tactics,
		Seed: int64(r.Options.Seed), Rested: r.Options.Rested, Hurt: append([]string{}, r.Hurt...),
		Danger: r.Danger(), Assumptions: r.Assumptions, Unused: []forecastUnused{}, Fought: progress.Fought,
		WinIfFocused: r.WinIfFocused.Value(), OnMap: r.OnMap,
	}
	for _, fall := range r.Falls {
		out.Falls = append(out.Falls, forecastFall{fall.At.String(), fall.Value()})
	}
	m := &out.Margins
	m.Win, m.Wipe, m.AnyDown, m.AnyDead = r.Win.Margin(), r.Wipe.Margin(), r.AnyDown.Margin(), r.AnyDead.Margin()
	m.Rounds = r.RoundsMargin

	out.say("%v (runs %d, %v tactics, seed %d), played %s", r.Difficulty(), out.Runs, out.Tactics, out.Seed,
		r.MapText())
	for _, note := range []string{progress.Note(), r.HurtText()} {
		if note != "" {
			out.say("%s", note)
		}
	}
	w := tabwriter.NewWriter(&out.text, 0, 0, 2, ' ', 0)
	fmt.Fprintf(w, "\nThe party wins\t%v\t%s\n", r.Win, r.Win.MarginText())
	if !r.Options.GangUp() {
		fmt.Fprintf(w, "  if the foes gang up\t%v\t%s\n", r.WinIfFocused, r.WinIfFocused.MarginText())
	}
	fmt.Fprintf(w, "Anyone goes down\t%v\t%s\n", r.AnyDown, r.AnyDown.MarginText())
	fmt.Fprintf(w, "Everyone goes down\t%v\t%s\n", r.Wipe, r.Wipe.MarginText())
	fmt.Fprintf(w, "Anyone dies\t%v\t%s\n", r.AnyDead, r.AnyDead.MarginText())
	fmt.Fprintf(w, "Rounds\t%.2f\t±%.2f\n", r.Rounds, r.RoundsMargin)
	fmt.Fprint(w, "\nHero\tDown\tDead\tHP left\tEnergy left\n")
	for _, h := range r.Heroes {
		out.Heroes = append(out.Heroes,
			forecastHero{h.Name, h.Down.Value(), h.Dead.Value(), h.HP, h.MaxHP, h.Energy, h.MaxEnergy, h.Threat})
		name := strings.Join(strings.Fields(h.Name), " ") // a tab would start a column
		fmt.Fprintf(w, "%s\t%v\t%v\t%.1f / %d\t%.1f / %d\n", name, h.Down, h.Dead, h.HP, h.MaxHP, h.Energy, h.MaxEnergy)
	}
	_ = w.Flush() // a strings.Builder cannot fail

	out.say("\n%s", strings.TrimSpace(r.TollNote()+" "+out.Danger+" "+r.StalemateText()))
	if r.Mission {
		out.say("\nIn order:")
		for _, e := range r.Encounters {
			out.Encounters = append(out.Encounters, forecastEncounter{e.Name, e.Win.Of, e.OnMap, oddsOf(e.Odds)})
			out.say("  %s. %s", e.Name, e.Summary())
		}
	}
	out.say("\nIt assumes:\n  %s", strings.Join(r.Assumptions, "\n  "))
	for i, u := range r.Unused {
		if out.Unused = append(out.Unused, forecastUnused(u)); i == 0 {
			out.say("\nIt did not use:")
		}
		out.say("  %s, %s: %s", u.Who, u.What, u.Why)
	}
	return out
}

func (out *forecastReport) say(format string, args ...any) {
	fmt.Fprintf(&out.text, format+"\n", args...)
}

func (out *forecastReport) addLog(sample *forecast.Sample) {
	for _, line := range sample.Log {
		out.Log = append(out.Log, line.String())
	}
	out.say("\nOne of the fights. %s\n  %s", sample.Outcome, strings.Join(out.Log, "\n  "))
}
