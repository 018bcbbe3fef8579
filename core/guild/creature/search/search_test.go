package search

import (
	"slices"
	"strings"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/record"
)

var rules = guild.Rules(guild.GM)

func small() *Index {
	giant, _ := bestiary.Original("bestiary-giant")
	return New(rules, []creature.Creature{
		{Header: record.Header{ID: "a"}, Name: "Alley Cat", Number: 1, Defense: 14, HP: 3, Notes: "Hunts goblins."},
		{Header: record.Header{ID: "b"}, Name: "Bog Imp", Number: 2, Defense: 12, HP: 5,
			Tags: []string{"goblin"}, Setting: "Fantasy"},
		{Header: record.Header{ID: "c"}, Name: "Cave Goblin", Number: 7, Defense: 15, HP: 30, Class: guild.KindMinion},
		{Header: record.Header{ID: "g"}, Name: "Goblin King", Number: 9, Defense: 18, HP: 60},
		{Header: record.Header{ID: "s"}, Name: "Señora Łukasz (50%)", Number: 3, Defense: 13,
			HP: 9, Class: guild.KindNPC},
		giant,
	})
}

func initials(found []*Entry) string {
	var b strings.Builder
	for _, e := range found {
		b.WriteString(e.Name[:2] + " ")
	}
	return strings.TrimSpace(b.String())
}

func TestFind(t *testing.T) {
	x := small()
	for q, want := range map[Query]string{
		{}:                               "Al Bo Ca Gi Go Se",
		{Text: "GOBLIN"}:                 "Go Ca Bo Al",
		{Text: "king gob"}:               "Go",
		{Text: "senora lukasz"}:          "Se",
		{Text: "%"}:                      "Se",
		{Text: "gobiln"}:                 "Ca Go Bo",
		{Text: "barlye"}:                 "Gi",
		{Text: "golbin kng"}:             "",
		{Text: "gobin kimg"}:             "Go",
		{Text: "gaint"}:                  "Gi",
		{Text: "barley"}:                 "Gi",
		{Text: "fly"}:                    "Gi",
		{Text: "dragon"}:                 "",
		{Tier: 2}:                        "Ca",
		{Class: guild.KindNPC}:           "Se",
		{Setting: "fantasy"}:             "Bo Gi",
		{Setting: "fantasy", Mine: true}: "Bo",
		{Order: Order{ByHP, true}}:       "Go Ca Gi Se Bo Al",
		{Order: Order{ByDefense, false}}: "Bo Gi Se Al Ca Go",
		{Text: "goblin", Order: Order{ByAttack, false}}: "Al Bo Ca Go",
	} {
		if got := initials(x.Find(q)); got != want {
			t.Errorf("%+v finds %q, want %q", q, got, want)
		}
	}
}

func TestChangesAreFoundAtOnce(t *testing.T) {
	x, byHP := small(), Query{Order: Order{Key: ByHP}}
	x.Find(byHP)
	x.Put(creature.Creature{Header: record.Header{ID: "a"}, Name: "Zebra", HP: 99, Setting: "veldt"})
	x.Remove("g", "c")
	if got := initials(x.Find(byHP)); got != "Bo Se Gi Ze" {
		t.Errorf("got %q", got)
	}
	if got := initials(x.Find(Query{Text: "alley cat"})); got != "" {
		t.Errorf("the old name finds %q", got)
	}
	if got := x.Settings(); !slices.Equal(got, []string{"fantasy", "veldt"}) {
		t.Errorf("settings %q", got)
	}
}

func TestARenamedCreatureMovesToItsPlace(t *testing.T) {
	x := small()
	for _, step := range [][2]string{{"Zombie", "Al Ca Gi Go Se Zo"}, {"Aardvark", "Aa Al Ca Gi Go Se"},
		{"Ghoul", "Al Ca Gh Gi Go Se"}, {"ghoul", "Al Ca gh Gi Go Se"}} {
		x.Put(creature.Creature{Header: record.Header{ID: "b"}, Name: step[0], HP: 5})
		if got := initials(x.Find(Query{})); got != step[1] || !x.HasName(step[0]) {
			t.Errorf("as %s, the list is %s", step[0], got)
		}
	}
}
