namespace Larder;

internal static class Ahead
{
    /// <summary>
    /// Select, with the work done on the thread pool. Unlike PLINQ it holds few results, since each may be large.
    /// </summary>
    public static IEnumerable<TResult> SelectAhead<T, TResult>(this IEnumerable<T> items, Func<T, TResult> work)
    {
        var started = new Queue<Task<TResult>>();
        foreach (T item in items)
        {
            started.Enqueue(Task.Run(() => work(item)));
            if (started.Count > 8 * Environment.ProcessorCount)
            {
                yield return started.Dequeue().GetAwaiter().GetResult();
            }
        }
        while (started.TryDequeue(out Task<TResult>? next))
        {
            yield return next.GetAwaiter().GetResult();
        }
    }
}
