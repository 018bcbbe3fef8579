package codex

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
	"guildhall/core/wording"
	"guildhall/ui/internal/heroes/internal/panel"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

type archetype = pregen.Archetype

func archetypeKind(host *kit.Host) kind[archetype] {
	return kind[archetype]{
		one:  "archetype",
		book: func([]archetype) []archetype { return pregen.Builtin().Archetypes },
		blank: func() archetype {
			a := archetype{Role: pregen.Warrior}
			hero.Arrange(a.Stats[:], host.Rules().Heroes.StatArray)
			return a
		},
		name: func(a *archetype) *string { return &a.Name },
		words: func(a *archetype) string {
			return strings.Join([]string{a.Name, a.Description, a.GoodAt(), string(a.Role)}, " ")
		},
		item:   func(a *archetype) kit.Item { return kit.Item{Title: a.Name, Detail: wording.Capital(string(a.Role))} },
		card:   archetypeCard,
		fields: func(f form.Fields[archetype]) []fyne.CanvasObject { return archetypeFields(host, f) },
	}
}

func archetypeCard(a *archetype) []fyne.CanvasObject {
	var stats, weapons []string
	for _, s := range guild.AllStats() {
		stats = append(stats, s.Short()+" "+guild.Signed(a.Stats[s]))
	}
	for _, arms := range a.Weapons {
		weapons = append(weapons, fmt.Sprintf("%s (%s)", strings.Join(arms.Names, " or "), strings.ToLower(arms.Class.String())))
	}
	return append(panel.Objects(kit.Title(a.Name).Sized(22), kit.Body(a.Description)), facts(
		"Stats", names.Write(stats), "Good at", a.GoodAt(), "Weak at", a.WeakAt(), "Attack style", styleName(a.Style), "Suggested Talents", names.Write(a.Talents),
		"Weapons", names.Write(weapons), "Items", panel.LabelNames(a.Items), "Traits", panel.LabelNames(a.Traits), "Contacts", names.Write(a.Contacts))...)
}

func styleName(s pregen.Style) string { return wording.Capital(cmp.Or(string(s), "melee or ranged")) }

func archetypeFields(host *kit.Host, f form.Fields[archetype]) []fyne.CanvasObject {
	array, stats, skills := host.Rules().Heroes.StatArray, kit.Spaced(kit.Tight), kit.Spaced(kit.Tight)
	for _, s := range guild.AllStats() {
		stats.Add(panel.ArrayRow(f.View, s.String(), "", array, func() int { return f.Value().Stats[s] },
			func(n int) { f.Edit(func(a *archetype) { hero.Assign(a.Stats[:], array, int(s), n) }) }))
	}
	for _, s := range guild.AllSkills() {
		skills.Add(kit.Row(kit.AtLeast(90, 0, kit.Word(s.String()).Bold()), form.Segments(f.View, []knack{good, ordinary, weak}, func(k knack) string { return string(k) },
			func() knack { return knackOf(f.Value(), s) }, func(k knack) { f.Edit(func(a *archetype) { setKnack(a, s, k) }) }).InLine()))
	}
	return panel.Objects(
		kit.Field("Description", f.Words("Who they are, in a line", 2, func(a *archetype) *string { return &a.Description })),
		kit.Grid(2, 160,
			choiceField(f, "Role in a party", pregen.AllRoles(), func(r pregen.Role) string { return wording.Capital(string(r)) }, func(a *archetype) *pregen.Role { return &a.Role }),
			choiceField(f, "Attack style", []pregen.Style{pregen.EitherStyle, pregen.Melee, pregen.Ranged}, styleName, func(a *archetype) *pregen.Style { return &a.Style })),
		kit.Card("Stats", stats), kit.Card("Skills", skills), armsFields(f),
		parsedField(f, "Suggested Talents", "Aim, Parry", 1, talentNames(host), func(a *archetype) *[]string { return &a.Talents }),
		parsedField(f, "Items", "One on each line. Name: what it explains", 3, labels, func(a *archetype) *[]hero.Label { return &a.Items }),
		parsedField(f, "Traits", "One on each line. Name: what it explains", 3, labels, func(a *archetype) *[]hero.Label { return &a.Traits }),
		parsedField(f, "Contacts' roles", "Fence, Pilot", 1, names, func(a *archetype) *[]string { return &a.Contacts }),
		parsedField(f, "Reputations", "Feared, Lucky", 1, names, func(a *archetype) *[]string { return &a.Reputations }))
}

// knack is how an archetype stands with a skill.
type knack string

const (
	good     knack = "Good"
	ordinary knack = "Ordinary"
	weak     knack = "Weak"
)

func knackOf(a *archetype, s guild.Skill) knack {
	switch {
	case slices.Contains(a.Good, s):
		return good
	case slices.Contains(a.Weak, s):
		return weak
	}
	return ordinary
}

func setKnack(a *archetype, s guild.Skill, k knack) {
	is := func(other guild.Skill) bool { return other == s }
	a.Good, a.Weak = slices.DeleteFunc(a.Good, is), slices.DeleteFunc(a.Weak, is)
	switch k {
	case good:
		a.Good = append(a.Good, s)
	case weak:
		a.Weak = append(a.Weak, s)
	}
}

func armsFields(f form.Fields[archetype]) fyne.CanvasObject {
	none := kit.Caption("With none listed, a Hero gets a plain weapon of their style.")
	items := form.Part(f, func(a *archetype) *[]pregen.Arms { return &a.Weapons })
	list := form.NewList(items, kit.Column(), none, armsRow)
	add := kit.NewButton("Add weapon", theme.ContentAddIcon(), func() { list.Add(pregen.Arms{Class: guild.MediumMelee}) })
	return panel.Titled("Weapons", panel.Objects(add), list.Box)
}

func armsRow(row form.Row[pregen.Arms]) fyne.CanvasObject {
	return kit.Row(
		kit.Stretch(parsedField(row.Fields, fmt.Sprintf("Names for weapon %d", row.Index+1), "Cleaver, Skillet", 1, names,
			func(a *pregen.Arms) *[]string { return &a.Names })),
		choiceField(row.Fields, "Class", guild.AllWeaponClasses(), guild.WeaponClass.String,
			func(a *pregen.Arms) *guild.WeaponClass { return &a.Class }),
		panel.RemoveButton(row.Remove))
}
