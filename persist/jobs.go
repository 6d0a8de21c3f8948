package persist

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"
)

// A job is background work on one account that is too long for one transaction. The write that needs it
// stores it, in the table chores, so a crash only delays it. It reads without locks, then writes in small
// batches. Any server may run it, or several at once.
type job struct {
	history       AccountID
	task          task
	game, variant string
	// version changes with every write that would outdate a plan, which then fails at its next step.
	version int64
}

// task is a stored format.
type task string

const (
	removeTask  task = "remove"
	syncTask    task = "tidy"
	recountTask task = "recount"
	// A passedTask has the id of a match in place of a game. It needs no plan, and so heeds no version.
	passedTask task = "passed"
)

// planTimeout bounds a read of all that an account has played.
const planTimeout = 2 * time.Minute

var errOutdated = errors.New("a job's plan is out of date")

const ofJob = ` WHERE history_id = $1 AND task = $2 AND game = $3 AND variant = $4`

func (j job) key() []any { return []any{j.history, string(j.task), j.game, j.variant} }

// addJob needs the account's lock.
func (q *session) addJob(j job) {
	q.exec(`INSERT INTO chores VALUES ($1, $2, $3, $4, 0) ON CONFLICT DO NOTHING`, j.key()...)
	q.outdateJobs(j.history)
	q.jobs = append(q.jobs, j)
}

// outdateJobs makes all of an account's jobs plan again, and returns their new version.
func (q *session) outdateJobs(id AccountID) (version int64) {
	version = rand.Int64()
	q.exec(`UPDATE chores SET version = $2 WHERE history_id IN `+historiesOf, id, version)
	return version
}

// FinishJobs completes the deletions, merges, strikes and calls of [Store.TellPassed] that were cut short,
// as by a crash. A server should call it when it starts, and now and then.
func (s *Store) FinishJobs(ctx context.Context) error {
	jobs, err := readList(ctx, s, func(j *job) []any { return []any{&j.history, &j.task, &j.game, &j.variant} },
		`SELECT history_id, task, game, variant FROM chores`)
	// One that fails must not keep the others from their turn.
	for _, j := range jobs {
		if failure := s.finish(ctx, j); errors.Is(failure, errUnreachable) || ctx.Err() != nil {
			return failure
		} else if err == nil {
			err = failure
		}
	}
	if err != nil {
		return err
	}
	return s.erase(ctx)
}

func (s *Store) finish(ctx context.Context, j job) error {
	for {
		err := s.attempt(ctx, j)
		// What is not found is done already, or is of an account whose removal takes its jobs along.
		if errors.Is(err, ErrNotFound) {
			return nil
		} else if !errors.Is(err, errOutdated) {
			return err
		}
	}
}

// An attempt plans a job and carries the plan out. After its first failure, its steps do nothing.
type attempt struct {
	job
	ctx   context.Context
	store *Store
	err   error
}

// attempt runs a job once. Its last step deletes the job.
func (s *Store) attempt(ctx context.Context, j job) error {
	a := attempt{job: j, ctx: ctx, store: s}
	a.err = s.view(ctx, func(q *session) { q.must(q.row(`SELECT version FROM chores`+ofJob, j.key()...).scan(&a.version)) })
	switch j.task {
	case removeTask:
		a.remove()
	case syncTask:
		a.syncEntries()
	case recountTask:
		a.recount()
	case passedTask:
		a.tellPassed()
	default:
		return fmt.Errorf("unknown background job %q", j.task)
	}
	return a.err
}

// plan reads what a job needs to know, as it stands at one moment.
func (a *attempt) plan(read func(*session)) {
	ctx, cancel := context.WithTimeout(a.ctx, planTimeout)
	defer cancel()
	if a.err == nil {
		a.err = a.store.snapshot(ctx, read)
	}
}

// step runs one transaction of a job under its account's lock.
func (a *attempt) step(write func(*session)) {
	if a.err = cmp.Or(a.err, a.ctx.Err()); a.err == nil {
		a.err = a.store.writeAccount(a.ctx, a.history, func(q *session) {
			q.refuse(errOutdated, `SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM chores`+ofJob+` AND version = $5)`, append(a.key(), a.version)...)
			write(q)
		})
	}
}

// repeat runs a step until it says that there is no more to do.
func (a *attempt) repeat(write func(*session) (more bool)) {
	for more := true; more && a.err == nil; {
		a.step(func(q *session) { more = write(q) })
	}
}

// inSteps works through a list of entries, a few in each step.
func (a *attempt) inSteps(entries []claim, write func(*session, []claim)) {
	for some := range slices.Chunk(entries, entriesAtOnce) {
		a.step(func(q *session) { write(q, some) })
	}
}

func (q *session) deleteJob(j job) { q.exec(`DELETE FROM chores`+ofJob, j.key()...) }
