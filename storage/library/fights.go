package library

import "guildhall/core/guild/encounter/fight"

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

// FinishedFights names the active campaign's fights whose results are saved.
func (l *Library) FinishedFights() (titles []string, err error) {
	c, err := l.Campaign()
	if err != nil {
		return nil, err
	}
	rows, err := ShelfOf[fight.Record](l).rows(`AND CASE WHEN json_valid(body) THEN
		body ->> '$.settlement' IS NOT NULL AND NOT coalesce(body ->> '$.settlement.undone', 0)
		AND body ->> '$.campaign' = ?2 END`, c.ID)
	for _, row := range rows {
		titles = append(titles, row.title)
	}
	return titles, err
}
