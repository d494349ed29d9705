global using Larder;
global using Larder.Kinds;
global using static Runner;
using System.Reflection;
using System.Runtime.CompilerServices;

/// <summary>
/// Runs the public methods of the classes named *Tests, each in its own copy of the samples. A framework would
/// need a package source.
/// </summary>
internal static class Runner
{
    public static readonly TimeSpan Patience = TimeSpan.FromMinutes(2);

    public static void Check(bool holds, [CallerArgumentExpression(nameof(holds))] string claim = "")
    {
        if (!holds)
        {
            throw new InvalidOperationException($"false: {claim}");
        }
    }

    public static void Equal<T>(T actual, T expected) =>
        Check(EqualityComparer<T>.Default.Equals(actual, expected), $"{actual} is {expected}");

    public static T Throws<T>(Action work, string containing = "") where T : Exception
    {
        try
        {
            work();
        }
        catch (T error)
        {
            Check(error.Message.Contains(containing), $"'{error.Message}' contains '{containing}'");
            return error;
        }
        throw new InvalidOperationException($"no {typeof(T).Name} was thrown");
    }

    public static T Result<T>(Task<T> task) => task.GetAwaiter().GetResult();

    public static Content Game(HostOptions? options = null)
    {
        var content = new Content(new Host(options ?? new() { Plugins = ["plugins"] }));
        content.Mount("game");
        return content;
    }

    public static void Collect()
    {
        GC.Collect();
        GC.WaitForPendingFinalizers();
        GC.Collect();
    }

    private static int Main(string[] arguments)
    {
        if (arguments is [nameof(SourceTests.ExitWhileLoading)])
        {
            return SourceTests.ExitWhileLoading();
        }
        MethodInfo[] tests = typeof(Runner).Assembly.GetTypes()
            .Where(type => type.Name.EndsWith("Tests"))
            .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
            .ToArray();
        string home = Directory.GetCurrentDirectory();
        int failed = 0;
        foreach (MethodInfo test in tests)
        {
            Directory.SetCurrentDirectory(CopySamples(arguments[0], arguments[1], Path.Join(home, test.Name)));
            try
            {
                Check(Task.Run(() => Start(test)).Wait(Patience));
            }
            catch (Exception error)
            {
                Console.WriteLine($"FAILED {test.Name}: {error.GetBaseException()}");
                failed++;
            }
        }
        Console.WriteLine($"{tests.Length - failed} passed, {failed} failed");
        return failed == 0 && tests.Length > 0 ? 0 : 1;
    }

    private static Task Start(MethodInfo test) =>
        test.Invoke(null, BindingFlags.DoNotWrapExceptions, null, null, null) as Task ?? Task.CompletedTask;

    private static string CopySamples(string samples, string plugins, string target)
    {
        var files = Directory.EnumerateFiles(samples, "*", SearchOption.AllDirectories)
            .Select(file => (file, Path.GetRelativePath(samples, file)))
            .Append((Path.Join(plugins, "dialogue.so"), "plugins/dialogue.so"))
            .Append((Path.Join(plugins, "waves.so"), "plugins/waves.so"));
        foreach ((string file, string name) in files)
        {
            var copy = new FileInfo(Path.Join(target, name));
            copy.Directory!.Create();
            File.Copy(file, copy.FullName);
        }
        return target;
    }
}
