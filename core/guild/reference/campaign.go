package reference

import (
	"fmt"
	"strconv"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/chase"
	"guildhall/core/wording"
)

func prices(r *guild.Ruleset) Table {
	t := Table{Title: "Prices", Head: []string{"Purchase", "Credits", "Effect"}}
	for _, item := range campaign.Wares() {
		if item == campaign.Smuggling {
			continue
		}
		purchase := item.Price(r, 0)
		credits := wording.Number(purchase.Credits)
		switch {
		case item.Negotiated() && purchase.Credits == 0:
			credits = "any"
		case item.Negotiated():
			credits += "+"
		}
		effect := item.Effect(r)
		if limit := campaign.Limit(purchase); limit != "" {
			effect += " Limit: " + limit + "."
		}
		t.add(item.String(), credits, effect)
	}
	p := &r.Credits.Proxies
	t.add(campaign.ComplexProxy.String(), wording.Number(p.Credits),
		fmt.Sprintf("%d HP, to %d miles. A step costs %d × its price in XP.", p.HP, p.Miles, p.Step))
	when, unspent := "mission", "are kept"
	if r.Credits.PayEachNight {
		when = "game night"
	}
	if r.Credits.Expire {
		unspent = "are lost when the mission ends"
	}
	t.note("The usual pay is %s after each %s. Unspent Credits %s.",
		wording.Number(r.Credits.MissionPay), when, unspent)
	return t
}

func identities(r *guild.Ruleset) Table {
	c := &r.Credits
	t := Table{Title: "Getting past security", Head: []string{"Level", "A weapon", "A GRIN, monthly", "A cover"}}
	for level := -1; level <= guild.MaxRating; level++ {
		name, grin, cover := "Below 0", "", ""
		if level >= 0 {
			name, grin = guild.Signed(level), wording.Number(campaign.Identity{Level: level}.Price(r))
		}
		if level >= 0 && level <= c.CoverMaxLevel {
			cover = wording.Number(campaign.Identity{Level: level, Cover: true}.Price(r))
		}
		t.add(name, wording.Number(campaign.Smuggling.Price(r, level).Credits), grin, cover)
	}
	t.note("A checker rolls d20 + security − the identity's level at %dS. Success exposes it, and burns a cover.",
		c.SecurityTN)
	return t
}

func vehicles(r *guild.Ruleset) Table {
	v := &r.Vehicles
	t := Table{Title: "Vehicles", Head: []string{"Class", "Defense", "HP"}}
	for _, class := range v.Classes {
		hp := strconv.Itoa(class.HP)
		if class.HPPerEnd != 0 {
			hp += fmt.Sprintf(" + %d × End", class.HPPerEnd)
		}
		t.add(class.Name, strconv.Itoa(class.Defense), hp)
	}
	t.note("Str is speed, Dex handling and End toughness. Roll the vehicle's stat with the Hero's skill.")
	if v.Wear != 0 {
		t.Note.Text += fmt.Sprintf(" Each quarter of HP lost adds %d to TNs and takes %[1]d from Defense.", v.Wear)
	}
	return t
}

func maneuvers(r *guild.Ruleset) Table {
	v := &r.Vehicles
	t := Table{Title: "Chase maneuvers"}
	for _, m := range chase.Maneuvers() {
		name := m.Name(0)
		if other := m.Name(1); other != name {
			name += " or " + strings.ToLower(other)
		}
		t.add(name, m.Effect(r))
	}
	t.note("The driver picks one and rolls Dex + Vehicle at %dC, %s for each right-angle turn. A pursuer loses the "+
		"quarry at range %d, or when it flees past short range and all of %d or more attacks in a turn miss it.",
		v.TN, guild.Signed(v.TurnStep), v.EscapeRange, v.EscapeMisses)
	if v.SpeedCounts {
		t.Note.Text += " The faster vehicle adds the difference in Str."
	}
	return t
}
