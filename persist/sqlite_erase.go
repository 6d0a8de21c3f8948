package persist

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
)

// vacuumOldFormat rewrites a file of the formats that left deleted and moved rows all over it.
func vacuumOldFormat(ctx context.Context, db *sql.DB) error {
	const lastUnerased = 4
	var format int
	_ = db.QueryRowContext(ctx, formatQuery).Scan(&format) // A new file has none.
	if format == 0 || format > lastUnerased {
		return nil
	}
	if _, err := db.ExecContext(ctx, `VACUUM; PRAGMA wal_checkpoint(TRUNCATE)`); err != nil {
		return fmt.Errorf("upgrading rewrites it, which takes room for one copy beside it and one in TMPDIR: %w", err)
	}
	return nil
}

// erase clears the files of what deleted accounts have left. SQLite zeroes a row as it deletes it, but
// its log still has the older pages, and a page that was rearranged keeps copies of rows in its unused middle.
func (db *sqliteDB) erase(ctx context.Context) (done bool, err error) {
	db.erasing.Lock()
	defer db.erasing.Unlock()
	wiped, err := db.wipePages(ctx)
	if err != nil {
		return false, err
	}
	// Most of the log is moved before writers have to wait.
	db.checkpoint()
	var busy bool
	err = db.exclusively(func() error {
		// Moves do not wait long for a backup to finish its reading.
		_, shortErr := db.writer.conn.ExecContext(ctx, `PRAGMA busy_timeout = 100`)
		err := db.writer.conn.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, new(int), new(int))
		_, longErr := db.writer.conn.ExecContext(ctx, `PRAGMA busy_timeout = 5000`)
		return errors.Join(shortErr, err, longErr)
	})
	return wiped && !busy, err
}

// wipePages zeroes the unused middles in the tables that hold names or keys, and
// in their indexes. It leaves a page that changes meanwhile, and then is not done.
func (db *sqliteDB) wipePages(ctx context.Context) (done bool, err error) {
	type page struct {
		number     int64
		old, wiped []byte
	}
	var pages []page
	done = true
	store := func() error {
		defer func() { pages = nil }()
		return db.transact(ctx, false, func(q *session) {
			for _, p := range pages {
				done = q.changed(`UPDATE sqlite_dbpage SET data = $3 WHERE pgno = $1 AND data = $2`, p.number, p.old, p.wiped) && done
			}
		})
	}
	rows, err := db.pool.QueryContext(ctx, `SELECT pgno, data FROM sqlite_schema AS tree CROSS JOIN dbstat ON dbstat.name = tree.name CROSS JOIN sqlite_dbpage ON pgno = pageno
		WHERE pagetype <> 'overflow' AND EXISTS (SELECT 1 FROM pragma_table_info(tree.tbl_name) AS c WHERE c.name IN ('name', 'fingerprint', 'target'))`)
	if err != nil {
		return false, err
	}
	defer rows.Close()
	for rows.Next() {
		var number int64
		var data sql.RawBytes // Most pages are clean, and are not copied.
		if err := rows.Scan(&number, &data); err != nil {
			return false, err
		}
		if unused := unallocatedSpace(data); bytes.Count(unused, []byte{0}) < len(unused) {
			p := page{number, slices.Clone(data), slices.Clone(data)}
			clear(unallocatedSpace(p.wiped))
			pages = append(pages, p)
		}
		if len(pages) == rowsAtOnce {
			if err := store(); err != nil {
				return false, err
			}
		}
	}
	err = errors.Join(rows.Err(), store())
	return done, err
}

// unallocatedSpace is what lies between a B-tree page's list of cells and the cells themselves.
// See "B-tree Pages" in https://www.sqlite.org/fileformat2.html.
func unallocatedSpace(page []byte) []byte {
	const leafFlag, leafHeader, interiorHeader = 0x08, 8, 12
	from, to := interiorHeader, int(binary.BigEndian.Uint16(page[5:]))
	if page[0]&leafFlag != 0 {
		from = leafHeader
	}
	if from += 2 * int(binary.BigEndian.Uint16(page[3:])); from > to || to > len(page) {
		return nil
	}
	return page[from:to]
}
