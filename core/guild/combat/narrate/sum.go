package narrate

import (
	"fmt"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/wording"
)

// Source names a modifier for a tick box: "Flank", "Point blank".
func Source(s combat.Source) string { return wording.Capital(label(s, "")) }

// Modifier words one part of a preview: "Flank +2", "Aim +2d4", "Trip".
func Modifier(m combat.Modifier) string {
	name, amount := wording.Capital(label(m.Source, m.Name)), strings.ReplaceAll(m.Amount.String(), "-", "−")
	switch {
	case m.Amount.IsZero():
		return name
	case m.Source == combat.FromDefense, m.Source == combat.FromWeapon && len(m.Amount.Terms) > 0,
		strings.HasPrefix(amount, "−"):
		return name + " " + amount
	}
	return name + " +" + amount
}

var labels = map[combat.Source]string{
	combat.FromFlank: "flank", combat.FromPointBlank: "point blank", combat.FromCover: "cover",
	combat.FromProne: "prone target", combat.FromAmbush: "Ambush", combat.FromToHit: "to hit",
	combat.FromHeads: "for numbers", combat.FromDefense: "base", combat.FromGM: "GM", combat.FromMinimum: "minimum",
	combat.FromHalving: "halved", combat.FromTempHP: "temporary HP",
}

func label(s combat.Source, name string) string {
	if name != "" {
		return name
	}
	return labels[s]
}

// sum shows terms with their total: "d20 [14] + 5 to hit + d4 [2] Aim = 21". The name of the roll itself is left out.
func sum(terms combat.Terms, own string) string {
	var b strings.Builder
	for i := 0; i < len(terms); {
		t, run := terms[i], 1
		for t.Sides > 0 && i+run < len(terms) && alike(t, terms[i+run]) {
			run++
		}
		switch {
		case t.Value < 0 && i == 0:
			b.WriteString("−")
		case t.Value < 0:
			b.WriteString(" − ")
		case i > 0:
			b.WriteString(" + ")
		}
		b.WriteString(termText(terms[i : i+run]))
		i += run
		// A bonus that follows its own dice names them both.
		sharesName := i < len(terms) && t.Sides > 0 && terms[i].Source == t.Source && terms[i].Name == t.Name
		if name := label(t.Source, t.Name); name != "" && name != own && !sharesName {
			b.WriteString(" " + name)
		}
	}
	switch {
	case len(terms) == 0:
		return "0"
	case len(terms) == 1:
		return b.String()
	}
	return b.String() + " = " + number(terms.Total())
}

func alike(a, b combat.Term) bool {
	return a.Source == b.Source && a.Name == b.Name && a.Sides == b.Sides && (a.Value < 0) == (b.Value < 0)
}

// termText writes one number, or a run of like dice, without its sign.
func termText(run combat.Terms) string {
	faces := make([]string, len(run))
	for i, t := range run {
		faces[i] = fmt.Sprint(max(t.Value, -t.Value))
	}
	switch {
	case run[0].Sides == 0:
		return faces[0]
	case len(run) == 1:
		return fmt.Sprintf("d%d [%s]", run[0].Sides, faces[0])
	}
	return fmt.Sprintf("%dd%d [%s]", len(run), run[0].Sides, strings.Join(faces, ", "))
}

// target writes a Defense or TN, with its parts if it has any.
func target(terms combat.Terms) string {
	total := number(terms.Total())
	if len(terms) < 2 {
		return total
	}
	return total + " (" + strings.TrimSuffix(sum(terms, ""), " = "+total) + ")"
}

func number(n int) string { return strings.TrimPrefix(guild.Signed(n), "+") }
