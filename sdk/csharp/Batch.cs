using static Larder.Abi;

namespace Larder;

/// <summary><see cref="Failed"/> counts cancelled items too.</summary>
public readonly record struct BatchProgress(int Total, int Ended, int Failed)
{
    public bool IsDone => Ended == Total;
}

/// <summary>Loads into a scope in the background. Its items go on loading after it is disposed.</summary>
public sealed class Batch<T> : IDisposable where T : Asset, new()
{
    private readonly Store store;
    private readonly Request like;
    private readonly Owned<larder_batch> owned;

    internal unsafe Batch(Store store, larder_scope scope, int priority, Request like)
    {
        using var held = store.Borrow();
        larder_batch* batch;
        larder_problems* problems = null;
        Problem.Conclude(larder_batch_create(held.Pointer, scope, priority, &batch, &problems), problems);
        this.store = store;
        this.like = like;
        owned = new(batch, &larder_batch_free);
    }

    public unsafe BatchProgress Progress
    {
        get
        {
            using var batch = owned.Borrow(this);
            var progress = new larder_progress { struct_size = (uint)sizeof(larder_progress) };
            _ = larder_batch_progress(batch.Pointer, &progress);
            return new((int)progress.total, (int)progress.ended, (int)progress.failed);
        }
    }

    /// <summary>Adds an item, and starts on it.</summary>
    public unsafe Batch<T> Add(string path)
    {
        using var batch = owned.Borrow(this);
        using var text = new Utf8(stackalloc byte[Utf8.Room]);
        larder_request asked = text.Keep<T>(like with { Path = path });
        larder_problems* problems = null;
        Problem.Conclude(larder_batch_add(batch.Pointer, &asked, &problems), problems);
        return this;
    }

    /// <summary>Adds the files in a folder whose extension the kind claims, sorted.</summary>
    public unsafe Batch<T> AddFolder(string folder = "", bool recursive = true)
    {
        using var batch = owned.Borrow(this);
        using var text = new Utf8(stackalloc byte[Utf8.Room]);
        larder_request asked = text.Keep<T>(like with { Path = folder });
        larder_problems* problems = null;
        Problem.Conclude(
            larder_batch_add_folder(batch.Pointer, &asked, Convert.ToByte(recursive), &problems), problems);
        return this;
    }

    /// <summary>Gives the handles by path. If any item failed, throws all the problems.</summary>
    /// <inheritdoc cref="OutcomesAsync"/>
    public async Task<IReadOnlyDictionary<string, Handle<T>>> WaitAsync(
        IProgress<BatchProgress>? progress = null, CancellationToken cancellationToken = default)
    {
        var outcomes = await OutcomesAsync(progress, cancellationToken).ConfigureAwait(false);
        Problem[] problems = outcomes.SelectMany(outcome => outcome.Problems).ToArray();
        var handles = new Dictionary<string, Handle<T>>();
        foreach (Outcome<T> outcome in outcomes)
        {
            handles[outcome.Path] = outcome.Ok ? outcome.Handle : throw new LarderException(problems);
        }
        store.Host.Warn(problems);
        return handles;
    }

    /// <summary>Gives every item's outcome, in the order added.</summary>
    /// <param name="progress">Told about once a frame, and at the end.</param>
    /// <param name="cancellationToken">Ends the remaining items at once. What has loaded stays held.</param>
    public async Task<IReadOnlyList<Outcome<T>>> OutcomesAsync(
        IProgress<BatchProgress>? progress = null, CancellationToken cancellationToken = default)
    {
        int total = Progress.Total;
        using (cancellationToken.Register(Cancel))
        {
            // Waiting joins in the work, so it has a thread of its own.
            Task work = Task.Factory.StartNew(
                Wait, CancellationToken.None, TaskCreationOptions.LongRunning, TaskScheduler.Default);
            while (progress is not null && !work.IsCompleted)
            {
                progress.Report(Progress);
                await Task.WhenAny(work, Task.Delay(16, CancellationToken.None)).ConfigureAwait(false);
            }
            await work.ConfigureAwait(false);
        }
        cancellationToken.ThrowIfCancellationRequested();
        progress?.Report(Progress);
        return Enumerable.Range(0, total).Select(OutcomeAt).ToArray();
    }

    public void Dispose() => owned.Dispose();

    private unsafe void Cancel()
    {
        using var batch = owned.Borrow(this);
        larder_batch_cancel(batch.Pointer);
    }

    private unsafe void Wait()
    {
        using var batch = owned.Borrow(this);
        _ = larder_batch_wait(batch.Pointer, null); // the outcomes have the problems
    }

    private unsafe Outcome<T> OutcomeAt(int index)
    {
        using var batch = owned.Borrow(this);
        larder_str path = default;
        larder_handle handle;
        larder_problems* problems = null;
        uint status = larder_batch_result(batch.Pointer, (ulong)index, &path, &handle, &problems);
        return new(path.Text(), status == LARDER_OK ? new(store, handle) : null, Problem.Take(problems));
    }
}
