package ui

import "guildhall/core/guild"

func (s *shell) partyBlocks() (blocks []guild.StatBlock) {
	party, err := s.lib.Coming()
	s.host.Fail(err)
	for _, h := range party {
		blocks = append(blocks, h.StatBlock(s.Rules()))
	}
	return blocks
}
