package heroes

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

type archetype = pregen.Archetype

func archetypeKind(host *kit.Host) entryKind[archetype] {
	return entryKind[archetype]{
		one:  "archetype",
		book: func([]archetype) []archetype { return pregen.Builtin().Archetypes },
		blank: func() archetype {
			a := archetype{Role: pregen.Warrior}
			hero.Arrange(a.Stats[:], host.Rules().Heroes.StatArray)
			return a
		},
		name:  func(a *archetype) *string { return &a.Name },
		words: (*archetype).Keywords,
		item: func(a *archetype) kit.Item {
			return kit.Item{Title: a.Name, Detail: wording.Capital(string(a.Role)), Face: hero.FaceOf(a.Name)}
		},
		card:   func(a *archetype) []fyne.CanvasObject { return archetypeCard(host, a) },
		fields: func(f form.Fields[archetype]) []fyne.CanvasObject { return archetypeFields(host, f) },
	}
}

func archetypeCard(host *kit.Host, a *archetype) []fyne.CanvasObject {
	var stats, weapons []string
	for _, s := range guild.AllStats() {
		stats = append(stats, s.Short()+" "+guild.Signed(a.Stats[s]))
	}
	for _, arms := range a.Weapons {
		weapons = append(weapons,
			fmt.Sprintf("%s (%s)", strings.Join(arms.Names, " or "), strings.ToLower(arms.Class.String())))
	}
	return append(objects(emblemTitle(host, a.Name), kit.Body(a.Description)), facts(
		"Stats", commaFormat.Write(stats), "Good at", a.GoodAt(), "Weak at", a.WeakAt(),
		"Attack style", styleName(a.Style), "Suggested Talents", commaFormat.Write(a.Talents),
		"Weapons", commaFormat.Write(weapons), "Items", labelNames(a.Items), "Traits",
		labelNames(a.Traits), "Contacts", commaFormat.Write(a.Contacts))...)
}

func styleName(s pregen.Style) string { return wording.Capital(cmp.Or(string(s), "melee or ranged")) }

func archetypeFields(host *kit.Host, f form.Fields[archetype]) []fyne.CanvasObject {
	array, stats, skills := host.Rules().Heroes.StatArray, kit.Spaced(kit.Tight), kit.Spaced(kit.Tight)
	for _, s := range guild.AllStats() {
		stats.Add(arrayRow(f.View, s.String(), "", array, func() int { return f.Value().Stats[s] },
			func(n int) { f.Edit(func(a *archetype) { hero.Assign(a.Stats[:], array, int(s), n) }) }))
	}
	for _, s := range guild.AllSkills() {
		aptitude := form.Segments(f.View, []pregen.Aptitude{pregen.Good, pregen.Ordinary, pregen.Weak}, itself,
			func() pregen.Aptitude { return f.Value().Aptitude(s) },
			func(to pregen.Aptitude) { f.Edit(func(a *archetype) { a.SetAptitude(s, to) }) })
		skills.Add(kit.Row(kit.AtLeast(90, 0, kit.Word(s.String()).Bold()), aptitude.InLine()))
	}
	return objects(
		kit.Field("Description",
			f.Words("Who they are, in a line", 2, func(a *archetype) *string { return &a.Description })),
		kit.Grid(2, 160,
			choiceField(f, "Role in a party", pregen.AllRoles(), func(r pregen.Role) string {
				return wording.Capital(string(r))
			}, func(a *archetype) *pregen.Role { return &a.Role }),
			choiceField(f, "Attack style", []pregen.Style{pregen.EitherStyle, pregen.Melee, pregen.Ranged},
				styleName, func(a *archetype) *pregen.Style { return &a.Style })),
		kit.Card("Stats", stats), kit.Card("Skills", skills), armsFields(f),
		parsedField(f, "Suggested Talents", "Aim, Parry", 1, talentsFormat(host),
			func(a *archetype) *[]string { return &a.Talents }),
		parsedField(f, "Items", "One on each line. Name: what it explains", 3, labelsFormat,
			func(a *archetype) *[]hero.Label { return &a.Items }),
		parsedField(f, "Traits", "One on each line. Name: what it explains", 3, labelsFormat,
			func(a *archetype) *[]hero.Label { return &a.Traits }),
		parsedField(f, "Contacts' roles", "Fence, Pilot", 1, commaFormat,
			func(a *archetype) *[]string { return &a.Contacts }),
		parsedField(f, "Reputations", "Feared, Lucky", 1, commaFormat,
			func(a *archetype) *[]string { return &a.Reputations }))
}

func armsFields(f form.Fields[archetype]) fyne.CanvasObject {
	none := kit.Caption("With none listed, a Hero gets a plain weapon of their style.")
	items := form.Part(f, func(a *archetype) *[]pregen.Arms { return &a.Weapons })
	list := form.NewList(items, kit.Column(), none, armsRow)
	add := kit.NewButton("Add weapon", theme.ContentAddIcon(),
		func() { list.Add(pregen.Arms{Class: guild.MediumMelee}) })
	return toolCard("Weapons", objects(add), list.Box)
}

func armsRow(row form.Row[pregen.Arms]) fyne.CanvasObject {
	return kit.Row(
		kit.Stretch(parsedField(row.Fields, fmt.Sprintf("Names for weapon %d", row.Index+1),
			"Cleaver, Skillet", 1, commaFormat,
			func(a *pregen.Arms) *[]string { return &a.Names })),
		choiceField(row.Fields, "Class", guild.AllWeaponClasses(), guild.WeaponClass.String,
			func(a *pregen.Arms) *guild.WeaponClass { return &a.Class }),
		removeButton(row.Remove))
}
