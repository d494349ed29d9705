namespace Larder.Kinds;

/// <summary>What an image's header says, read without decoding its pixels.</summary>
[Kind("larder.image_info")]
public sealed class ImageInfo : Asset
{
    public int Width => (int)this["width"].As<uint>();
    public int Height => (int)this["height"].As<uint>();
    public int Levels => (int)this["levels"].As<uint>();
    public int Layers => (int)this["layers"].As<uint>();
    public int Channels => (int)this["channels"].As<uint>();
    public int BitsPerChannel => (int)this["bits_per_channel"].As<uint>();
}
