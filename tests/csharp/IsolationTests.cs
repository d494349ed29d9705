internal static class IsolationTests
{
    public static void AnIsolatedPluginDecodesWithoutEnteringTheProcess()
    {
        string plugin = Path.GetFullPath("plugins/waves.so");
        bool DecodesInProcess(HostOptions options)
        {
            using Asset waves = Game(options).Decode("levels/2.waves");
            Equal(waves["waves"][2]["count"].As<uint>(), 8u);
            return File.ReadAllText("/proc/self/maps").Contains(plugin);
        }
        Check(!DecodesInProcess(new() { IsolatedPlugins = [plugin] }));
        Check(DecodesInProcess(new() { Plugins = [plugin] }));
    }

    public static void AnyUserMayRunTheWorker()
    {
        string worker = Path.Combine(AppContext.BaseDirectory, "larder/larder-worker");
        Check(!OperatingSystem.IsWindows() && File.GetUnixFileMode(worker).HasFlag(UnixFileMode.OtherExecute));
    }

    public static void TheStandardPluginsCanBeIsolated()
    {
        using Content isolated = Game(new() { IsolateStandardPlugins = true });
        Check(isolated.Decode<Image>("ui/heart").Pixels.SequenceEqual(Game().Decode<Image>("ui/heart").Pixels));

        // A live object cannot leave its worker.
        var music = new Request("audio/meadow") { Kind = "larder.music" };
        Throws<LarderException>(() => isolated.Decode(music), "not-isolated");
        Equal(Game().Decode(music).Root.Fields.Count, 0);
    }
}
