package archive

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"guildhall/core/record"
)

// The types here are those of version 1 and 2 as they are stored. They must not follow the program's own.
type (
	fields = map[string]json.RawMessage

	missionV1 struct {
		NPCs       []npcV2           `json:"npcs"`
		Encounters []record.ID       `json:"encounters"`
		Chases     []json.RawMessage `json:"chases"`
		Checks     []json.RawMessage `json:"checks"`
		Treasure   []json.RawMessage `json:"treasure"`
	}

	npcV2 struct {
		ID       record.ID `json:"id"`
		Name     string    `json:"name"`
		Role     string    `json:"role,omitempty"`
		Notes    string    `json:"notes,omitempty"`
		Creature record.ID `json:"creature,omitempty"`
	}

	sceneV2 struct {
		Key       int               `json:"key"`
		Title     string            `json:"title,omitempty"`
		Text      string            `json:"text,omitempty"`
		Encounter record.ID         `json:"encounter,omitempty"`
		Chase     json.RawMessage   `json:"chase,omitempty"`
		Checks    []json.RawMessage `json:"checks,omitempty"`
		Treasure  []json.RawMessage `json:"treasure,omitempty"`
	}

	campaignV2 struct {
		Missions []record.ID       `json:"missions"`
		NPCs     []json.RawMessage `json:"npcs"`
	}
)

// UpgradeMissions turns each mission of version 1 into scenes, and moves its NPCs to the campaigns that have it.
// It changes only bodies, and reads only the titles of other kinds. It returns the missions that it cannot read.
func UpgradeMissions(docs []Document) (unreadable map[record.ID]error) {
	titles, owners := map[record.ID]string{}, map[record.ID][]*Document{}
	for i, d := range docs {
		titles[d.ID] = d.Title
		var c campaignV2
		if d.Kind == "campaign" && json.Unmarshal(d.Body, &c) == nil {
			for _, id := range c.Missions {
				owners[id] = append(owners[id], &docs[i])
			}
		}
	}
	// Missions go in the order of their IDs, so that a library and its export come out the same.
	var missions []*Document
	for i := range docs {
		if docs[i].Kind == "mission" {
			missions = append(missions, &docs[i])
		}
	}
	slices.SortFunc(missions, func(a, b *Document) int { return cmp.Compare(a.ID, b.ID) })
	unreadable = map[record.ID]error{}
	for _, m := range missions {
		if err := upgradeMission(m, titles, owners[m.ID]); err != nil {
			unreadable[m.ID] = err
		}
	}
	return unreadable
}

func upgradeMission(d *Document, titles map[record.ID]string, owners []*Document) error {
	var body fields
	var old missionV1
	if err := cmp.Or(json.Unmarshal(d.Body, &old), json.Unmarshal(d.Body, &body)); err != nil {
		return err
	}
	scenes := old.scenes(titles)
	if body["scenes"] != nil || len(scenes)+len(old.NPCs) == 0 {
		return nil
	}
	var cast []record.ID
	var people []string
	for _, npc := range old.NPCs {
		npc.ID = ""
		npc.ID = record.ID(fmt.Sprintf("npc-%.12x", sha256.Sum256(encoded(npc))))
		for _, campaign := range owners {
			addNPC(campaign, npc)
		}
		cast = append(cast, npc.ID)
		people = append(people, strings.TrimSpace(strings.Join([]string{npc.Name, npc.Role, npc.Notes,
			cmp.Or(titles[npc.Creature], string(npc.Creature))}, "\n")))
	}
	if len(owners) == 0 && len(people) > 0 { // there is no campaign to keep them
		cast, scenes = nil, append(scenes, sceneV2{Title: "NPCs", Text: strings.Join(people, "\n\n")})
	}
	for i := range scenes {
		scenes[i].Key = i + 1
	}
	for _, key := range []string{"npcs", "encounters", "chases", "checks", "treasure"} {
		delete(body, key)
	}
	body["scenes"], body["cast"], body["last_key"] = encoded(scenes), encoded(cast), encoded(len(scenes))
	d.Body = encoded(body)
	return nil
}

func (m missionV1) scenes(titles map[record.ID]string) (scenes []sceneV2) {
	if len(m.Checks)+len(m.Treasure) > 0 {
		scenes = append(scenes, sceneV2{Title: "Along the way", Checks: m.Checks, Treasure: m.Treasure})
	}
	for _, id := range m.Encounters {
		scenes = append(scenes, sceneV2{Title: cmp.Or(titles[id], "A fight"), Encounter: id})
	}
	for _, chase := range m.Chases {
		var plan struct{ Name string }
		_ = json.Unmarshal(chase, &plan) // reading the mission will find what is wrong with it
		scenes = append(scenes, sceneV2{Title: cmp.Or(plan.Name, "A chase"), Chase: chase})
	}
	return scenes
}

// addNPC keeps only one of an NPC who is the same in several missions.
func addNPC(campaign *Document, npc npcV2) {
	var body fields
	var c campaignV2
	if json.Unmarshal(campaign.Body, &body) != nil || json.Unmarshal(campaign.Body, &c) != nil {
		return
	}
	text := encoded(npc)
	if !slices.ContainsFunc(c.NPCs, func(known json.RawMessage) bool { return slices.Equal(known, text) }) {
		body["npcs"] = encoded(append(c.NPCs, text))
		campaign.Body = encoded(body)
	}
}

// encoded is for values that were read from JSON, and so cannot fail to be written.
func encoded[T any](value T) json.RawMessage {
	text, _ := json.Marshal(value)
	return text
}
