package persist

import (
	"cmp"
	"fmt"
	"slices"
)

// A sort key is read as digits of tierBits each, and tallies counts the entries
// under every prefix of them. Those ahead of an entry are then a short sum in
// each tier, and the entry at a place is as short a descent, however many
// players the board has.
const (
	tierBits = 6
	tiers    = 9
	keyBits  = tierBits * (tiers + 1)
)

type tallyKey struct {
	board        string
	tier, prefix int64
}

type tallyChange struct {
	tallyKey
	players int64
}

const addToTally = ` ON CONFLICT (board, tier, prefix, stripe) DO UPDATE SET players = tallies.players + excluded.players`

// tally counts an entry in or out. It takes effect with the commit.
func (q *session) tally(board string, sortKey, players int64) {
	if q.tallies == nil {
		q.tallies = map[tallyKey]int64{}
	}
	for tier := int64(1); tier <= tiers; tier++ {
		q.tallies[tallyKey{board, tier, sortKey >> (tier * tierBits)}] += players
	}
}

// settleTallies queues what the tallies come to. An entry that improves stays
// under the prefixes that a whole board shares, so those are left alone. The
// rest are locked last and in one order, and held for no round trip.
func (q *session) settleTallies() {
	var changes []tallyChange
	for key, players := range q.tallies {
		if players != 0 {
			changes = append(changes, tallyChange{key, players})
		}
	}
	slices.SortFunc(changes, func(a, b tallyChange) int {
		return cmp.Or(cmp.Compare(a.board, b.board), cmp.Compare(a.tier, b.tier), cmp.Compare(a.prefix, b.prefix))
	})
	if len(changes) > 0 {
		q.add(q.link.tally(changes)...)
	}
}

// These are SQL about the board in $1. A bucket is the keys that differ only in their last digit.
var (
	// tallyTotal is how many entries it has.
	tallyTotal = fmt.Sprintf(`(SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM tallies WHERE board = $1 AND tier = %d)`, tiers)
	// tallyAhead is how many are in buckets before that of the sort key in $2, and bucketStart is that bucket's least key.
	tallyAhead  = sumOfTiers()
	bucketStart = fmt.Sprintf(`((CAST($2 AS BIGINT) >> %[1]d) << %[1]d)`, tierBits)
	// tallySeek opens a query with a table named seek. To pass over the first $2
	// entries, start at its sort_key and pass over its skip. Past the end it is empty.
	tallySeek = descentOfTiers()
)

func sumOfTiers() string {
	sum := `0`
	for tier := 1; tier <= tiers; tier++ {
		sum += fmt.Sprintf(` + (SELECT COALESCE(SUM(players), 0) FROM tallies WHERE board = $1 AND tier = %[1]d
			AND prefix >= (CAST($2 AS BIGINT) >> %[2]d) << %[3]d AND prefix < CAST($2 AS BIGINT) >> %[4]d)`, tier, (tier+1)*tierBits, tierBits, tier*tierBits)
	}
	return `CAST(` + sum + ` AS BIGINT)`
}

// descentOfTiers takes, in each tier, the digit under which the running count
// passes skip. A subquery yields one value, so the digit and the count ahead of it share one.
func descentOfTiers() string {
	return fmt.Sprintf(`WITH RECURSIVE descent (tier, low, skip, step) AS (
		SELECT %[1]d, CAST(0 AS BIGINT), CAST($2 AS BIGINT), CAST(0 AS BIGINT)
		UNION ALL
		SELECT d.tier - 1, (d.low + d.step %% %[2]d) * %[2]d, d.skip - d.step / %[2]d, (
			SELECT CAST((upto - here) * %[2]d + prefix %% %[2]d AS BIGINT) FROM (
				SELECT prefix, SUM(players) AS here, SUM(SUM(players)) OVER (ORDER BY prefix) AS upto FROM tallies t
				WHERE t.board = $1 AND t.tier = d.tier - 1
					AND prefix >= (d.low + d.step %% %[2]d) * %[2]d AND prefix < (d.low + d.step %% %[2]d + 1) * %[2]d
				GROUP BY prefix) digits
			WHERE upto > d.skip - d.step / %[2]d ORDER BY prefix LIMIT 1)
		FROM descent d WHERE d.tier > 0 AND d.step IS NOT NULL),
		seek (sort_key, skip) AS MATERIALIZED (SELECT low, skip FROM descent WHERE tier = 0) `, tiers+1, 1<<tierBits)
}
