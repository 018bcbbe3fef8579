// Package draft writes a whole mission for a party, with every part hung on one theme. The same request, in the same
// campaign, gives the same draft.
package draft

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/balance"
	"guildhall/core/guild/generate/battlemap"
	"guildhall/core/guild/generate/theme"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
	"guildhall/core/record"
)

// The number of fights in a night.
const (
	UsualFights = 3
	MostFights  = 5
)

// mostScenes leaves room for two that are not fights.
const mostScenes = MostFights + 2

// The factions whose people come back from one mission to the next.
const (
	guildFaction   = "The Guild"
	societyFaction = "The Preservation Society"
)

// World is what a draft is written for.
type World struct {
	Rules    *guild.Ruleset
	Campaign *campaign.FullCampaign
	// Heroes are those who are coming.
	Heroes    []hero.Hero
	Creatures record.Shelf[creature.Creature]
	// Taken lists the names of the library's encounters.
	Taken []string
}

func (w World) tier() int {
	blocks := make([]guild.StatBlock, len(w.Heroes))
	for i := range w.Heroes {
		blocks[i] = w.Heroes[i].StatBlock(w.Rules)
	}
	return balance.PartyTier(w.Rules, blocks)
}

// tn is so many rungs of the ladder above the usual TN of the party's tier.
func (w World) tn(steps int) int {
	const rung = 2
	return max(w.Rules.Tiers[w.tier()-1].TN+rung*steps, 1)
}

// Request is the night that the GM wants.
type Request struct {
	Setting battlemap.Setting
	Fights  int
	Seed    uint64

	// The rest are facts that the GM has fixed, and may be left out. Villain is a name, of an NPC or not.
	Villain  string
	Monster  *creature.Creature
	Timeline campaign.Key
}

// Draft is a mission that can still be rerolled, part by part.
type Draft struct {
	*Tables
	// StandIns is true if the party is empty, and Heroes are made up for the fights to be sized by.
	StandIns bool

	request Request
	locked  map[Part]bool

	story           *theme.Theme
	title, timeline string
	people          [personCount]campaign.NPC
	scenes          []slot
	complication    string
	finds           [2]campaign.Treasure
	// callbacks are the paragraphs that bring back a contact, a guest, a thread and so on.
	contact, guest, thread, monster, haven string
}

// person is a part in the story.
type person int

const (
	patron person = iota
	ally
	witness
	villain
	agent
	guest // who may be nobody
	personCount
)

// sceneKind is which of a theme's lists a scene comes from.
type sceneKind uint8

const (
	opening sceneKind = iota
	meeting
	parley
	skirmish
	twist
	finale
)

// slot is a place in the order of play, and what has been drawn for it.
type slot struct {
	kind  sceneKind
	scene *theme.Scene
	// seed makes its map.
	seed uint64
}

// StandInsNote says what a draft is balanced for when StandIns is true.
const StandInsNote = "The party has no Heroes yet, so the fights are sized for four of level 1. " +
	"Tune the night once they have joined."

// New drafts a mission.
func New(w World, request Request) (*Draft, error) {
	if request.Fights < 1 || request.Fights > MostFights {
		return nil, fmt.Errorf("a drafted night has 1 to %d fights, not %d", MostFights, request.Fights)
	}
	standIns := len(w.Heroes) == 0
	if standIns {
		w.Heroes = pregen.Builtin().Party(w.Rules, 4, 1, 1)
		for i := range w.Heroes {
			w.Heroes[i].ID, w.Heroes[i].Contacts = record.ID(fmt.Sprint("stand-in-", i)), nil
		}
	}
	tables, err := NewTables(w, request.Setting, request.Seed)
	if err != nil {
		return nil, err
	}
	request.Villain = strings.TrimSpace(request.Villain)
	d := &Draft{Tables: tables, StandIns: standIns, request: request, locked: map[Part]bool{}}
	d.layOut()
	d.RerollAll()
	return d, nil
}

// layOut has fights and talk take turns between the opening and the twist.
func (d *Draft) layOut() {
	talks := []sceneKind{meeting, parley}[:min(mostScenes-2-d.request.Fights, 2)]
	d.random.Shuffle(len(talks), func(i, j int) { talks[i], talks[j] = talks[j], talks[i] })
	fights := d.request.Fights - 1
	d.scenes = []slot{{kind: opening}}
	for fight := d.random.IntN(2) == 0 || fights > len(talks); fights+len(talks) > 0; fight = !fight {
		if fight && fights > 0 || len(talks) == 0 {
			d.scenes, fights = append(d.scenes, slot{kind: skirmish}), fights-1
		} else {
			d.scenes, talks = append(d.scenes, slot{kind: talks[0]}), talks[1:]
		}
	}
	d.scenes = append(d.scenes, slot{kind: twist}, slot{kind: finale})
}

// drawStory prefers a theme that the campaign has not played, nor this draft shown.
func (d *Draft) drawStory() {
	var keys, unplayed []string
	for _, t := range d.themes {
		played := slices.ContainsFunc(d.Campaign.Prepared, func(m campaign.Mission) bool {
			return slices.Contains(t.Titles, m.Name)
		})
		if d.story != nil && t.Key == d.story.Key && len(d.themes) > 1 {
			continue
		}
		if keys = append(keys, t.Key); !played {
			unplayed = append(unplayed, t.Key)
		}
	}
	if len(d.unused(unplayed)) > 0 {
		keys = unplayed
	}
	key := d.draw(keys)
	d.story = &d.themes[slices.IndexFunc(d.themes, func(t theme.Theme) bool { return t.Key == key })]
	for i := range d.scenes {
		d.scenes[i].scene = nil
	}
	// Nobody is to share a name with one of the story's own people by chance.
	text := fmt.Sprint(*d.story)
	for _, name := range slices.Concat(d.local.Given, d.local.Family) {
		d.drawn[name] = d.drawn[name] || strings.Contains(text, name)
	}
}

// other draws from a list, but not what is in use if there is anything else.
func (d *Draft) other(entries []string, inUse ...string) string {
	rest := slices.DeleteFunc(slices.Clone(entries), func(e string) bool { return slices.Contains(inUse, e) })
	if len(rest) == 0 {
		return d.draw(entries)
	}
	return d.draw(rest)
}

func (d *Draft) drawTitle() {
	inUse := []string{d.title}
	for _, m := range d.Campaign.Prepared {
		inUse = append(inUse, m.Name)
	}
	d.title = d.other(d.story.Titles, inUse...)
}

func (d *Draft) drawTimeline() {
	if t := d.Campaign.Timeline(d.request.Timeline); t != nil {
		d.timeline = t.Title()
		return
	}
	inUse := []string{d.timeline}
	for _, t := range d.Campaign.Timelines {
		inUse = append(inUse, t.Name)
	}
	d.timeline = d.other(d.story.Timeline.Names, inUse...)
}

func (d *Draft) drawScene(i int) {
	s := &d.scenes[i]
	var pool []*theme.Scene
	offer := func(scene *theme.Scene) {
		if !slices.ContainsFunc(d.scenes, func(other slot) bool { return other.scene == scene }) {
			pool = append(pool, scene)
		}
	}
	listed := map[sceneKind][]theme.Scene{opening: d.story.Openings, meeting: d.story.Meetings, parley: d.story.Parleys,
		skirmish: d.story.Fights, finale: d.story.Finales}[s.kind]
	for n := range listed {
		offer(&listed[n])
	}
	for n := 0; s.kind == twist && n < len(d.story.Twists); n++ {
		offer(&d.story.Twists[n].Scene)
	}
	for n, none := 0, len(pool) == 0; none && s.kind == skirmish && n < len(d.common.Ambushes); n++ {
		offer(&d.common.Ambushes[n])
	}
	if s.seed = d.random.Uint64(); len(pool) > 0 {
		s.scene = pool[d.random.IntN(len(pool))]
	}
}

func (d *Draft) twist() *theme.Twist {
	scene := d.scenes[len(d.scenes)-2].scene
	return &d.story.Twists[slices.IndexFunc(d.story.Twists, func(t theme.Twist) bool { return t.Title == scene.Title })]
}

// drawPerson brings back the campaign's own patron, agent and guest, unless that is who is being rerolled.
func (d *Draft) drawPerson(p person) {
	pick := func(people []theme.Person, faction string) theme.Person {
		one := people[d.random.IntN(len(people))]
		one.Faction = faction
		return one
	}
	switch known := d.returning(p); {
	case known != nil:
		d.people[p] = *known
	case p == patron:
		d.people[p] = d.cast(pick(d.common.Patrons, guildFaction), guild.Support)
	case p == agent:
		d.people[p] = d.cast(pick(d.common.Agents, societyFaction), guild.Controller)
	case p == ally:
		d.people[p] = d.cast(d.story.Ally, guild.Skirmisher)
	case p == witness:
		d.people[p] = d.cast(d.story.Witness, guild.Support)
	case p == villain:
		d.people[p] = d.cast(d.story.Villain, guild.Boss)
		d.people[p].Name = cmp.Or(d.request.Villain, d.people[p].Name)
	default:
		d.people[p] = campaign.NPC{}
		if entry, ok := d.drawOwn(campaign.NPCs); ok {
			d.people[p] = d.cast(theme.Person{Role: asThing(entry).Name, Wants: asThing(entry).About}, guild.Support)
		}
	}
}

func (d *Draft) returning(p person) *campaign.NPC {
	var fitting []*campaign.NPC
	for i := range d.Campaign.NPCs {
		npc := &d.Campaign.NPCs[i]
		fits := d.partFor(npc) == p
		if fits && p == villain {
			return npc
		}
		if fits && npc.ID != d.people[p].ID {
			fitting = append(fitting, npc)
		}
	}
	if len(fitting) == 0 {
		return nil
	}
	return fitting[d.random.IntN(len(fitting))]
}

// partFor is the part in which one of the campaign's NPCs can come back, or personCount.
func (d *Draft) partFor(npc *campaign.NPC) person {
	faction := record.Fold(npc.Faction)
	switch {
	case d.request.Villain != "" && record.SameName(npc.Name, d.request.Villain):
		return villain
	case npc.Gone:
		return personCount
	case strings.Contains(faction, "preservation society") || record.SameName(faction, "the society"):
		return agent
	case record.SameName(faction, guildFaction) || record.SameName(faction, "guild"):
		return patron
	case !d.Campaign.Met(npc.ID) && slices.ContainsFunc(d.Campaign.Prepared, func(m campaign.Mission) bool {
		return slices.Contains(m.Cast, npc.ID) && !d.Campaign.Completed(m.ID)
	}):
		return personCount // the party has yet to meet them
	}
	return guest
}

// drawCallbacks words what the draft takes up from the campaign, the party and the GM's request.
func (d *Draft) drawCallbacks() {
	d.contact, d.thread, d.monster, d.haven = "", "", "", ""
	var contacts, threads []string
	for i := range d.Heroes {
		for _, c := range d.Heroes[i].Contacts {
			// One Hero may be another's contact, and is here already.
			if !slices.ContainsFunc(d.Heroes, func(h hero.Hero) bool { return record.SameName(h.Name, c.Name) }) {
				contacts = append(contacts, d.Heroes[i].Title()+"\n"+c.Name)
			}
		}
	}
	for _, t := range d.Campaign.Threads {
		if d.Campaign.IsLeftOpen(t) {
			threads = append(threads, t.Text)
		}
	}
	if len(contacts) > 0 {
		whose, contact, _ := strings.Cut(d.draw(contacts), "\n")
		d.contact = fillIn(d.draw(d.common.Contacts), "$hero", link(whose), "$contact", literal(contact))
	}
	if len(threads) > 0 {
		d.thread = fillIn(d.draw(d.common.Threads), "$thread", strings.ReplaceAll(d.draw(threads), "$", `\$`))
	}
	if d.request.Monster != nil {
		d.monster = fillIn(d.draw(d.common.Monsters), "$monster", link(d.request.Monster.Title()))
	}
	if entry, ok := d.drawOwn(campaign.Places); ok {
		haven := asThing(entry)
		d.haven = fillIn(d.draw(d.common.Havens), "$haven", literal(haven.Name)) + " " + literal(haven.About)
	}
	d.guest = d.draw(d.common.Guests)
}
