package main

import (
	"cmp"
	"fmt"
	"strings"
	"text/tabwriter"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
)

type heroResult struct {
	Name       string         `json:"name"`
	Species    string         `json:"species"`
	Archetype  string         `json:"archetype"`
	Draft      bool           `json:"draft,omitempty"`
	Level      int            `json:"level"`
	XP         int            `json:"xp"`
	UnspentXP  int            `json:"unspent_xp"`
	HP         int            `json:"hp"`
	MaxHP      int            `json:"max_hp"`
	Defense    int            `json:"defense"`
	Resilience int            `json:"resilience"`
	Ego        int            `json:"ego"`
	Initiative int            `json:"initiative"`
	MaxEnergy  int            `json:"max_energy"`
	MaxForce   int            `json:"max_force"`
	Melee      int            `json:"melee_attack"`
	Ranged     int            `json:"ranged_attack"`
	Stats      map[string]int `json:"stats"`
	Skills     map[string]int `json:"skills"`
	Weapons    []weaponResult `json:"weapons"`
	Talents    []string       `json:"talents"`
	Problems   []string       `json:"problems"`
}

type weaponResult struct {
	Name   string `json:"name"`
	ToHit  int    `json:"to_hit"`
	Damage string `json:"damage"`
}

func heroResultOf(r *guild.Ruleset, h *hero.Hero) heroResult {
	s := h.Sheet(r)
	out := heroResult{
		Name: cmp.Or(h.Name, h.Title()), Species: h.Species, Archetype: h.Archetype, Draft: h.Draft != nil,
		Level: s.Level, XP: s.XP, UnspentXP: s.Unspent, HP: s.HP, MaxHP: s.MaxHP.Total(),
		Defense: s.Defense.Total(), Resilience: s.Resilience.Total(), Ego: s.Ego.Total(),
		Initiative: s.Initiative.Total(),
		MaxEnergy:  s.MaxEnergy.Total(), MaxForce: s.MaxForce, Melee: s.Melee.Total(), Ranged: s.Ranged.Total(),
		Stats: map[string]int{}, Skills: map[string]int{}, Talents: []string{}, Problems: problemTexts(r, h),
	}
	for _, stat := range guild.AllStats() {
		out.Stats[strings.ToLower(stat.String())] = s.Stats[stat].Total()
	}
	for _, skill := range guild.AllSkills()[1:] {
		out.Skills[strings.ToLower(skill.String())] = s.Skills[skill].Total()
	}
	for _, w := range s.Weapons {
		out.Weapons = append(out.Weapons, weaponResult{w.Weapon.Title(), w.ToHit.Total(), w.Damage.String()})
	}
	for _, t := range s.Talents {
		out.Talents = append(out.Talents, t.Talent.Name)
	}
	return out
}

func problemTexts(r *guild.Ruleset, h *hero.Hero) []string {
	texts := []string{}
	for _, p := range h.Problems(r) {
		texts = append(texts, p.Text)
	}
	return texts
}

func heroText(r *guild.Ruleset, h *hero.Hero) string {
	var text strings.Builder
	s, w := h.Sheet(r), tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintf(&text, "%s\n%s; %d XP, %d unspent\n\n", h.Title(), h.Summary(r), s.XP, s.Unspent)
	fmt.Fprintf(w, "HP\t%d of %d\t%s\nDefense\t%d\t%s\n", s.HP, s.MaxHP.Total(), s.MaxHP, s.Defense.Total(), s.Defense)
	fmt.Fprintf(w, "Energy\t%d of %d\tup to Force %d, %d sustained\n", s.Energy, s.MaxEnergy.Total(),
		s.MaxForce, s.Slots)
	bonus := func(name string, sum guild.Sum) { fmt.Fprintf(w, "%s\t%s\t%s\n", name, guild.Signed(sum.Total()), sum) }
	bonus("Initiative", s.Initiative)
	bonus("Resilience", s.Resilience)
	bonus("Ego", s.Ego)
	bonus("Melee", s.Melee)
	bonus("Ranged", s.Ranged)
	fmt.Fprintln(w)
	for _, stat := range guild.AllStats() {
		bonus(stat.String(), s.Stats[stat])
	}
	fmt.Fprintln(w)
	for _, skill := range guild.AllSkills()[1:] {
		bonus(skill.String(), s.Skills[skill])
	}
	fmt.Fprintln(w)
	for _, line := range s.Weapons {
		fmt.Fprintf(w, "%s\t%s to hit\t%s\t%s\n", line.Weapon.Title(), guild.Signed(line.ToHit.Total()), line.Damage,
			strings.Join(append([]string{line.Range()}, line.Remarks()...), ", "))
	}
	fmt.Fprintln(w)
	for _, line := range s.Talents {
		effect := "not in these rules"
		if line.Known {
			effect = r.ForceLine(&line.Talent, max(line.Talent.MinForce, min(line.Talent.MaxForce, s.MaxForce)))
		}
		fmt.Fprintf(w, "%s\t%s\n", line.Talent.Name, effect)
	}
	w.Flush()
	for _, problem := range problemTexts(r, h) {
		text.WriteString("\nProblem: " + problem)
	}
	return strings.TrimSpace(text.String())
}

func reportHeroes(s *invocation, r *guild.Ruleset, heroes []hero.Hero) error {
	var text strings.Builder
	w, results := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0), []heroResult{}
	for i := range heroes {
		h := &heroes[i]
		result := heroResultOf(r, h)
		results = append(results, result)
		fmt.Fprintf(w, "%s\t%s\tHP %d\tDefense %d\n", h.Title(), h.Summary(r), result.MaxHP, result.Defense)
	}
	w.Flush()
	return report(s, results, cmp.Or(strings.TrimSpace(text.String()), "No Heroes found."))
}
