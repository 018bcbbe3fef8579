package library

import (
	"database/sql"
	"slices"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/encounter/fight"
	"guildhall/core/record"
)

// UnfinishedFights returns the active campaign's fights whose results are not saved, the latest first.
// The opening screen asks for them, so the finished ones, each with a whole ruleset in it, are never decoded.
func (l *Library) UnfinishedFights() ([]fight.Record, error) {
	c, err := l.Campaign()
	if err != nil {
		return nil, err
	}
	shelf := ShelfOf[fight.Record](l)
	rows, err := shelf.rows(`AND CASE WHEN json_valid(body) THEN
		(body ->> '$.settlement' IS NULL OR body ->> '$.settlement.undone')
		AND coalesce(body ->> '$.campaign', ?2) = ?2 END ORDER BY revision DESC`, c.ID)
	return shelf.readable(rows), err
}

// MissionProgress says which of a mission's encounters the party of its campaign has still to fight.
func (l *Library) MissionProgress(m *campaign.Mission) (campaign.Progress, error) {
	all, err := ShelfOf[campaign.Campaign](l).All()
	i := slices.IndexFunc(all, func(c campaign.Campaign) bool { return slices.Contains(c.Missions, m.ID) })
	if err != nil || i < 0 {
		return campaign.Progress{Ahead: m.Encounters()}, err
	}
	owner, err := FullCampaignsOf(l).Get(all[i].ID)
	if err != nil {
		return campaign.Progress{}, err
	}
	fights, err := l.finishedFights(owner.ID)
	return owner.Progress(m, fights), err
}

// finishedFights includes those in the trash, since the Heroes still have their results.
func (l *Library) finishedFights(owner record.ID) (fights []campaign.FinishedFight, err error) {
	err = l.each(func(rows *sql.Rows) error {
		var f campaign.FinishedFight
		err := rows.Scan(&f.Encounter, &f.Night)
		fights = append(fights, f)
		return err
	}, `SELECT coalesce(body ->> '$.encounter', ''), coalesce(CAST(body ->> '$.night' AS INTEGER), 0)
		FROM documents WHERE kind = ? AND CASE WHEN json_valid(body) THEN body ->> '$.campaign' = ?
		AND body ->> '$.settlement' IS NOT NULL AND NOT coalesce(body ->> '$.settlement.undone', 0) END`,
		new(fight.Record).Kind(), owner)
	return fights, err
}
