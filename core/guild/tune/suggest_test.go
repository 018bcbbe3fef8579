package tune

import (
	"errors"
	"slices"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
)

func TestSuggestionsAreOfOneBandWithAMixOfRoles(t *testing.T) {
	party, friend := generated(4, 1), foes(1, "Hound +2/12/6")
	friend.Ally = true
	for setting, want := range map[string]forecast.Difficulty{"horror": forecast.Easy, "": forecast.Hard} {
		request := ask(party, against(party, friend, foes(9, giant)), want)
		request.Compendium = InSetting(request.Compendium, setting)
		proposals := must(Suggest(t.Context(), request))
		rerun(t, request, proposals)
		for _, p := range proposals {
			bands, roles := bestiary.Bands(), map[guild.Role]bool{}
			band := bands[slices.IndexFunc(bands, func(b bestiary.Band) bool { return b.Name == p.Title })]
			for _, g := range p.Encounter.Groups[1:] {
				if !slices.Contains(band.Members, g.Source) || setting != "" && g.Creature.Setting != setting {
					t.Errorf("%s is a stranger to %s", g.Title(), p.Title)
				}
				if g.Minions > 0 {
					roles["minions"] = true
				} else {
					roles[g.Creature.MindInUse(book).Role] = true
				}
			}
			if !p.Encounter.Groups[0].Ally || len(roles) < 2 {
				t.Errorf("%q loses the ally, or has only the roles %v", p.Changes, roles)
			}
		}
	}
	_, err := Suggest(t.Context(), Request{Party: party, Encounter: against(party)})
	if !errors.Is(err, errNoCreatures) {
		t.Errorf("from nothing: %v", err)
	}
}

func TestKinGoByBandNameAndTag(t *testing.T) {
	own := func(name, setting string, tags ...string) creature.Creature {
		return creature.Creature{Name: name, Setting: setting, Tags: tags, HP: 9}
	}
	k := newKinship(append(bestiary.All(), own("Goblin Archer", ""), own("Zed Pilot", "Mars", "Red Hand"),
		own("Quartermaster", "mars", "red hand"), own("Sand Kraken", "Mars", "brute"),
		own("Monk", "Tibet", "Red Hand")))
	for _, c := range []struct {
		of      creature.Creature
		has     []string
		hasNone []string
	}{
		{own("Goblins", ""), []string{"Goblin Scrapper", "Wolf", "Goblin Archer"}, []string{"Knight", "Coyote"}},
		{named(1, "Banshee").Creature, []string{"Poltergeist"}, []string{"Banshee", "Bank Robber", "Skeleton"}},
		{own("Zed Pilot", "Mars", "Red Hand", "brute"), []string{"Quartermaster"}, []string{"Sand Kraken", "Monk"}},
		{own("Snark", "western"), []string{"Coyote"}, []string{"Wolf"}},
		{own("Snark", ""), nil, []string{"Wolf", "Goblin Archer"}},
	} {
		var names []string
		for _, kin := range k.of(&c.of) {
			names = append(names, kin.Name)
		}
		if share(names, c.hasNone) ||
			slices.ContainsFunc(c.has, func(n string) bool { return !slices.Contains(names, n) }) {
			t.Errorf("the kin of %s are %q", c.of.Name, names)
		}
	}
}

func TestEscortsComeFromTheLeadersBand(t *testing.T) {
	party := generated(4, 4)
	e := against(party, named(1, "Grizzle the Goblin King"))
	proposals := must(Propose(t.Context(), ask(party, e, forecast.Tricky)))
	kin := []string{"Goblin Scrapper", "Goblin Rabble", "Wolf", "Bramble Wolf", "Ogre"}
	stranger := func(g encounter.Group) bool { return !slices.Contains(kin, g.Creature.Name) || g.Source == "" }
	escorted := false
	for _, p := range proposals {
		if escorted = escorted || len(p.Encounter.Groups) > 1; slices.ContainsFunc(p.Encounter.Groups[1:], stranger) {
			t.Errorf("%q brings a stranger", p.Changes)
		}
	}
	if !escorted {
		t.Error("nobody is brought in")
	}
}
